#include <gmock/gmock.h>

#include "engine/connect/game.hpp"
#include "engine/connect/notation.hpp"
#include "tests/support/conformance.hpp"

namespace arcade::connect {
namespace {

using testing::ElementsAre;

const Options al_and_bo{.computer = std::nullopt,
                        .score = {.o = 1},
                        .names = {"Al", "Bo"},
                        .clock_seconds = 30,
                        .swap_rule = true};

Result<Game> after_words(std::vector<std::string> moves, const Options& options = al_and_bo) {
    return replay<Game>({"connect4", Game::encode(options), {}, std::move(moves)});
}

TEST(SwapRule, TheNamesTheScoreAndTheClocksFollowThePlayers) {
    const Game game = *after_words({"D:30000", "swap:21000"});
    EXPECT_EQ(format_position(game.board()), "4");
    EXPECT_THAT(game.options().names, ElementsAre("Bo", "Al"));
    EXPECT_EQ(game.score(), MatchScore{.x = 1});
    EXPECT_EQ(game.time_left(Side::o), 21000);
    EXPECT_EQ(game.time_left(Side::x), 30000);
    EXPECT_EQ(game.restart(), al_and_bo);
}

TEST(SwapRule, TheWinIsTheTakersWhoThenDropsTheFirstDisc) {
    const Game game = *after_words({"D", "swap", "A", "D", "A", "D", "A", "D"});
    EXPECT_EQ(game.headline(), "Bo won in 7 moves, with a swap");
    EXPECT_EQ(game.summary().results, Results{.losses = 1}) << "The record is Al's.";
    EXPECT_THAT(game.rematch().names, ElementsAre("Bo", "Al"));
    EXPECT_EQ(game.rematch().score, (MatchScore{.o = 1, .x = 1}));
    EXPECT_EQ(game.rematch().opener_colour, game.options().opener_colour);
    EXPECT_TRUE(game.rematch().swap_rule);
}

TEST(SwapRule, UndoTakesBackTheSwapBeforeTheDisc) {
    const Game game = *after_words({"D", "swap", "A", "undo", "undo"});
    EXPECT_EQ(game.options(), al_and_bo);
    EXPECT_TRUE(game.can_swap());
    EXPECT_EQ(after_words({"D", "swap", "undo", "undo"})->board(), Board());
}

TEST(SwapRule, ItIsRefusedAtAnyOtherTime) {
    EXPECT_FALSE(after_words({"swap"}));
    EXPECT_FALSE(after_words({"D", "swap", "swap"}));
    EXPECT_FALSE(after_words({"D", "D", "swap"}));
    EXPECT_FALSE(after_words({"D", "swap:"}));
    EXPECT_FALSE(
        after_words({"D", "swap"}, {.computer = std::nullopt, .bot = "bot", .swap_rule = true}));
    EXPECT_THAT(after_words({"D", "swap"}, {.computer = std::nullopt}).error().message,
                testing::HasSubstr("without the swap rule"));
}

TEST(SwapRule, TheComputerChangesSidesWithIt) {
    const Options person_opens{.swap_rule = true};
    const Game game = *after_words({"D", "swap"}, person_opens);
    EXPECT_EQ(game.options().computer_side, Side::o);
    EXPECT_FALSE(game.computer_to_move());
    EXPECT_FALSE(game.rated());
    EXPECT_TRUE(game.summary().started);
    EXPECT_EQ(game.restart(), person_opens);
    EXPECT_EQ(game.rematch().computer_side, Side::o);
    EXPECT_EQ(after_words({"D", "swap", "A", "D", "A", "D", "A", "D"}, person_opens)->headline(),
              "Lost in 7 moves, with a swap");
}

TEST(SwapRule, AgainstTheComputerUndoReturnsToThePersonsLastChoice) {
    const Options person_opens{.swap_rule = true};
    const Game before_disc = *after_words({"D", "swap", "undo"}, person_opens);
    EXPECT_EQ(before_disc.board(), Board());
    EXPECT_EQ(before_disc.options(), person_opens);

    const Options computer_opens{.computer_side = Side::o, .swap_rule = true};
    const Game before_swap = *after_words({"C", "swap", "D", "undo"}, computer_opens);
    EXPECT_EQ(before_swap.options(), computer_opens);
    EXPECT_TRUE(before_swap.can_swap());
    EXPECT_FALSE(before_swap.can_undo());
}

TEST(SwapRule, Conforms) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        test::expect_conformance<Game>(seed % 2 == 0 ? al_and_bo : Options{.swap_rule = true},
                                       Seed{seed}, [](const Game&, Random& random) {
                                           if (random.chance(50)) {
                                               return random.chance(50) ? Move::swap_sides()
                                                                        : Move::undo();
                                           }
                                           return Move::drop(Column{random.below(7)});
                                       });
    }
}

}  // namespace
}  // namespace arcade::connect
