#include <gtest/gtest.h>

#include "tests/e2e/harness/console.hpp"

namespace arcade::test {
namespace {

/// The bytes sent for a key, until all is still again.
std::size_t bytes_for(Console& arcade, std::string_view key) {
    arcade.wait_until_idle();
    const std::size_t before = arcade.output().size();
    arcade.press_after_pause(key);
    arcade.wait_until_idle();
    return arcade.output().size() - before;
}

TEST(Blackjack, TheHouseTableIsPlayedThroughAllSevenSteps) {
    Console arcade({.arguments = {"--seed", "13"}});
    arcade.wait_for("1 Blackjack");
    arcade.press("1\r");
    arcade.wait_for("House table");
    arcade.press(keys::right);
    arcade.press_until(keys::enter, "Accept these rules?");
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("Another card?");
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("The dealer took 2 cards. Last chance to draw.");
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("How many aces count as 11?");
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("Dealer wins!");
    EXPECT_TRUE(arcade.screen().shows("Your total: 19 · Dealer's total: 21"));
    arcade.press_after_pause("n");
    arcade.wait_for("1 Blackjack");
    arcade.press("q");
    EXPECT_EQ(arcade.wait_for_exit(), 0);
}

TEST(Blackjack, TheCasinoTableIsPlayedThroughASplitAndAKillToCashingOut) {
    const Folder home;
    {
        Console arcade(
            {.arguments = {"blackjack", "--pool", "100", "--seed", "2383"}, .home = home.path()});
        arcade.wait_for("Place your bet.");
        arcade.press_after_pause(keys::enter);
        arcade.wait_for("Split");
        for (const char* const hands : {"Hand 1 of 2", "Hand 1 of 3", "Hand 1 of 4"}) {
            arcade.press_after_pause("p");
            arcade.wait_for(hands);
        }
    }
    Console arcade({.arguments = {"--resume"}, .home = home.path()});
    arcade.wait_for("Hand 1 of 4");
    EXPECT_TRUE(arcade.screen().shows("Chips $60"));
    arcade.press(keys::tab);
    arcade.wait_for("Dealer busts");
    for (const char* const next : {"Hand 2 of 4", "Hand 3 of 4", "Hand 4 of 4", "Cash out"}) {
        arcade.press_after_pause("s");
        arcade.wait_for(next);
    }
    arcade.press_after_pause("c");
    arcade.wait_for("Cashed out");
    EXPECT_TRUE(arcade.screen().shows("after 1 round"));
}

TEST(Blackjack, LosingEveryChipEndsTheGame) {
    Console arcade({.arguments = {"blackjack", "--pool", "10", "--seed", "147"}});
    arcade.wait_for("Place your bet.");
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("Out of chips");
    EXPECT_TRUE(arcade.screen().shows("Chips $0"));
}

TEST(Blackjack, ADealSendsAtMostTwelveKilobytes) {
    constexpr std::size_t budget = 12 * 1024;
    Console arcade({.arguments = {"blackjack", "--pool", "100", "--seed", "1479"}});
    arcade.wait_for("Place your bet.");
    arcade.press(keys::tab);
    arcade.wait_for("Next round");
    EXPECT_LE(bytes_for(arcade, keys::enter), budget);
    arcade.press_after_pause("s");
    arcade.wait_for("Next round");
    // This one is a blackjack, and a celebration has a budget of its own.
    EXPECT_LE(bytes_for(arcade, keys::enter), 30'000);
    EXPECT_TRUE(arcade.screen().shows("BLACKJACK!"));
}

TEST(Blackjack, TheHouseTableTakesNoCasinoOptions) {
    for (const char* const option : {"--pool=5", "--surrender"}) {
        Console arcade({.arguments = {"blackjack", "--table", "house", option}});
        EXPECT_EQ(arcade.wait_for_exit(), 2);
        EXPECT_TRUE(arcade.screen().shows("is for the casino table"));
    }
}

}  // namespace
}  // namespace arcade::test
