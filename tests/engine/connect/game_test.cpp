#include "engine/connect/game.hpp"

#include <gtest/gtest.h>

#include "engine/connect/notation.hpp"
#include "tests/support/conformance.hpp"

namespace arcade::connect {
namespace {

const Options two_people{.computer = std::nullopt};

Game played(const Options& options, std::string_view letters) {
    Game game(options, Seed{1});
    for (const char letter : letters) {
        EXPECT_TRUE(game.play(Move::drop(Column{letter - 'A'})));
    }
    return game;
}

Move any_move(const Game& game, Random& random) {
    if (game.board().move_count() > 0 && random.chance(1)) {
        return Move::abandon();
    }
    if (random.chance(15)) {
        return random.chance(80) ? Move::undo() : Move::hint();
    }
    return Move::drop(Column{random.below(game.board().shape().columns + 2) - 1});
}

TEST(ConnectGame, Conforms) {
    const Options odd{.start = *parse_position("1 12", {5, 9, 12}), .computer_side = Side::o};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        for (const Options& options : {Options{}, two_people, odd}) {
            test::expect_conformance<Game>(options, Seed{seed}, any_move);
        }
    }
}

TEST(ConnectGame, UndoTakesBackOneMoveBetweenPeople) {
    Game game = played(two_people, "AB");
    ASSERT_TRUE(game.play(Move::undo()));
    EXPECT_EQ(format_position(game.board()), "1");
    EXPECT_TRUE(game.summary().assisted);
}

TEST(ConnectGame, UndoAgainstTheComputerReturnsToThePlayersTurn) {
    for (const char* letters : {"ABC", "ABCD"}) {
        Game game = played({}, letters);
        ASSERT_TRUE(game.play(Move::undo()));
        EXPECT_EQ(format_position(game.board()), "12");
    }
}

TEST(ConnectGame, UndoStopsAtTheStartAndTheEnd) {
    EXPECT_FALSE(played({.computer_side = Side::o}, "D").play(Move::undo()));
    EXPECT_FALSE(played({.start = *parse_position("44", {})}, "").play(Move::undo()));
    EXPECT_FALSE(played(two_people, "ABABABA").play(Move::undo()));
}

TEST(ConnectGame, TheResultIsThePlayersOwn) {
    EXPECT_EQ(played({}, "ABABABA").summary().results, Results{.wins = 1});
    const Summary lost = played({.computer_side = Side::o}, "ABABABA").summary();
    EXPECT_EQ(lost.results, Results{.losses = 1});
    EXPECT_EQ(played({.computer_side = Side::o}, "ABABABA").headline(), "Lost in 7 moves");
    EXPECT_EQ(played({.start = Board({2, 1, 2})}, "AB").summary().results, Results{.draws = 1});
}

TEST(ConnectGame, AnAbandonedGameHasNoResult) {
    Game game = played({}, "AB");
    ASSERT_TRUE(game.play(Move::abandon()));
    EXPECT_TRUE(game.summary().finished);
    EXPECT_EQ(game.summary().results, Results{});
}

TEST(ConnectGame, ARematchSwapsTheOpenerButNotColoursOrScores) {
    const Options next = played({}, "ABABABA").rematch();
    EXPECT_TRUE(next.is_computer(Side::o));
    EXPECT_EQ(next.colour_of(Side::x), DiscColour::red);
    EXPECT_EQ(next.score, MatchScore{.x = 1});
}

TEST(ConnectGame, VerdictsHaveTheFixedWording) {
    EXPECT_EQ(verdict(*parse_position("1212121", {})), "Player O wins!");
    EXPECT_EQ(verdict(*parse_position("12121232", {})), "Player X wins!");
    EXPECT_EQ(verdict(*parse_position("12", {2, 1, 2})), "It's a tie!");
}

TEST(ConnectGame, OptionsSurviveSaving) {
    const Options options{.start = *parse_position("1 12", {5, 9, 12}),
                          .computer = Level::strong,
                          .computer_side = Side::o,
                          .opener_colour = DiscColour::black,
                          .score = {3, 2, 1}};
    EXPECT_EQ(*Game::decode_options(Game::encode(options)), options);
    EXPECT_EQ(*Game::decode_options(Game::encode(two_people)), two_people);
}

TEST(ConnectGame, DamagedRecordsAreRefused) {
    for (const char* name : {"connect", "rows", "columns", "moves", "vs"}) {
        Fields fields = Game::encode(Options{});
        fields[name] = "99";
        EXPECT_FALSE(Game::decode_options(fields)) << name;
    }
    for (const char* word : {"", "a", "AA", "H"}) {
        EXPECT_FALSE(replay<Game>({"connect4", Game::encode(Options{}), Seed{}, {word}})) << word;
    }
}

}  // namespace
}  // namespace arcade::connect
