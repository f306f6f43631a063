// Whole games, from the home screen, with the animation on.

#include "tests/e2e/every_screen.hpp"

namespace arcade::test {
namespace {

TEST(WholeGame, OverUnder7UntilBroke) {
    Console arcade({.arguments = {"--seed", "1"}});
    arcade.wait_for("3 Over/Under 7");
    arcade.press("3\r");
    arcade.wait_for("Start");
    arcade.press(std::string(keys::up) + "20" + std::string(keys::down));
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("Pool $20");
    arcade.press_until(keys::enter, "Your pool is empty.");
    EXPECT_TRUE(arcade.screen().shows("-$20 in 2 rolls"));
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("Pool $20");
}

TEST(WholeGame, ConnectFourAgainstTheComputer) {
    Console arcade({.arguments = {"--seed", "1"}});
    arcade.wait_for("2 Connect Four");
    arcade.press(keys::enter);
    arcade.wait_for("Play Pip");
    arcade.press(keys::enter);
    // Filling the columns from the left ends it soon enough. A full one refuses the drop.
    for (int turn = 0; turn < 42 && !arcade.screen().shows("Rematch"); ++turn) {
        after(arcade, std::string(1, static_cast<char>('a' + turn / 6)) + std::string(keys::down));
    }
    arcade.wait_for("Rematch");
    arcade.press(keys::ctrl_c);
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    Console({.arguments = {"stats", "--json"}, .home = arcade.home()}).wait_for("\"games\": 1,");
}

TEST(WholeGame, ATieThatArrivesAllAtOnce) {
    Console arcade({.arguments = {"connect4", "--vs", "human"}});
    arcade.wait_for("? help");
    arcade.wait_until_idle();
    const std::size_t start = arcade.output().size();
    std::string moves;
    for (const char column : std::string_view("abababbababacdcdcddcdcdcefefeffefefegggggg")) {
        moves += {column, '\r'};
    }
    arcade.press(moves);
    arcade.wait_for("It's a tie!");
    arcade.wait_until_idle();

    EXPECT_EQ(arcade.output().find("\033[2J", start), std::string::npos);
    arcade.press_after_pause(keys::enter);
    arcade.wait_until_gone("It's a tie!");
}

/// The bytes sent for one key, with all of its animation.
std::size_t cost_of(const std::vector<std::string>& arguments, std::string_view key) {
    Console arcade({.arguments = arguments});
    arcade.wait_for("? help");
    arcade.wait_until_idle();
    const std::size_t start = arcade.output().size();
    after(arcade, key);
    EXPECT_GT(arcade.output().size(), start);
    return arcade.output().size() - start;
}

// A loaded machine draws fewer frames, so it can only make these smaller.
TEST(Traffic, StaysWithinItsLimits) {
    EXPECT_LE(cost_of({"connect4", "--vs", "human"}, keys::left), 500);
    EXPECT_LE(cost_of({"connect4", "--vs", "human"}, keys::enter), 6'000);
    EXPECT_LE(cost_of({"connect4", "--vs", "human"}, "a\rb\rc\rd\re\rf\rg\ra\rb\rc\r"), 12'000);
    EXPECT_LE(cost_of({"connect4", "--vs", "human", "--moves", "454545"}, keys::enter), 30'000);
    EXPECT_LE(cost_of({"dice", "--pool", "100", "--seed", "1"}, keys::enter), 12'000);
    EXPECT_LE(cost_of({"blackjack", "--table", "house", "--seed", "1"}, keys::enter), 12'000);
    EXPECT_LE(cost_of({"blackjack", "--pool", "100", "--seed", "1"}, keys::enter), 12'000);
}

}  // namespace
}  // namespace arcade::test
