#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "engine/connect/computer/lookahead.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

constexpr std::array limited_levels = {Level::beginner, Level::casual, Level::strong};

Board board_of(std::string_view moves, Shape shape = {}) {
    return *parse_position(moves, shape);
}

/// Of 200 seeds, how many make the level play one of these columns.
int times_played(Level level, std::string_view moves, std::string_view columns) {
    Computer computer;
    int times = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Column column = computer.choose(board_of(moves), level, Seed{seed})->column;
        times += columns.find(column.letter()) != std::string_view::npos ? 1 : 0;
    }
    return times;
}

TEST(Levels, AllTakeAWinInOneInEveryDirection) {
    for (const Level level : all_levels) {
        EXPECT_EQ(times_played(level, "112233", "D"), 200);
        EXPECT_EQ(times_played(level, "121212", "A"), 200);
        EXPECT_EQ(times_played(level, "1223343447", "D"), 200);
        EXPECT_EQ(times_played(level, "7665545441", "D"), 200);
    }
}

TEST(Levels, WeakOnesMissADiagonalMoreOftenThanARow) {
    for (const Level level : {Level::beginner, Level::casual}) {
        EXPECT_GT(times_played(level, "11223", "D"), times_played(level, "12234334747", "D") + 10);
    }
}

TEST(Levels, CasualSometimesMissesADoubleThreat) {
    // O has B and C on the bottom row, with room on both sides.
    const int prevented = times_played(Level::casual, "223", "ADE");
    EXPECT_GT(prevented, 150);
    EXPECT_LT(prevented, 200);
}

TEST(Levels, StrongSeesDiagonalsAndDoubleThreats) {
    Computer computer;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        EXPECT_EQ(computer.choose(board_of("12234334747"), Level::strong, Seed{seed})->column,
                  Column{3});
        const Column reply = computer.choose(board_of("334"), Level::strong, Seed{seed})->column;
        EXPECT_TRUE(reply == Column{1} || reply == Column{4}) << reply.letter();
    }
}

TEST(Levels, FinishGamesOnOddBoards) {
    Computer computer;
    for (const Shape shape : {Shape{2, 1, 2}, Shape{2, 20, 1}, Shape{3, 1, 26}, Shape{3, 3, 3},
                              Shape{4, 4, 4}, Shape{4, 1, 9}, Shape{2, 20, 26}}) {
        for (const Level level : all_levels) {
            const Contestant player = contestant(computer, level);
            EXPECT_TRUE(play_out(Board(shape), player, reflex_move, Seed{1}).over());
        }
    }
}

TEST(Levels, PlayTheLargestBoard) {
    Computer computer;
    const Shape largest{5, most_rows, most_columns};
    EXPECT_EQ(play_out(Board(largest), reflex_move, contestant(computer, Level::casual), Seed{3})
                  .winner(),
              Side::x);
    EXPECT_EQ(computer.choose(board_of("ZAZAZBZ", largest), Level::strong, {})->column, Column{25});
}

TEST(Levels, GiveNoMoveWhenStopped) {
    Computer computer;
    const std::stop_source stop;
    stop.request_stop();
    for (const Level level : all_levels) {
        EXPECT_FALSE(computer.choose(board_of("4453"), level, {}, stop.get_token()));
    }
}

TEST(Levels, RepeatAGameForOneSeedAndVaryBetweenSeeds) {
    Computer computer;
    const Contestant casual = contestant(computer, Level::casual);
    std::set<std::string> games;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Board end = play_out(Board{}, casual, casual, Seed{seed});
        EXPECT_EQ(play_out(end.after(5), casual, casual, Seed{seed}), end);
        games.insert(format_position(end));
    }
    EXPECT_EQ(games.size(), 20U);
}

TEST(Levels, LimitedOnesDoNotCallAQuietMoveExact) {
    Computer computer;
    for (const Level level : limited_levels) {
        EXPECT_FALSE(computer.choose(board_of("44"), level, {})->exact);
    }
}

TEST(LineTally, KnowsEveryWinningDropAndIsRestoredByTakingBack) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(Seed{seed});
        const Shape shape{3 + random.below(4), 6 + random.below(15), 6 + random.below(21)};
        const Board board = unfinished_game(random.below(4 * shape.connect - 4), Seed{seed}, shape);
        LineTally tally(board, {});
        const std::pair prospects(tally.prospects(Side::o), tally.prospects(Side::x));
        for (const Column column : board.open_columns()) {
            if (!board.wins_with(board.to_move(), column)) {
                tally.drop(column);
                tally.take_back(column);
            }
            EXPECT_EQ(tally.threatens(Side::o, column), board.wins_with(Side::o, column));
            EXPECT_EQ(tally.threatens(Side::x, column), board.wins_with(Side::x, column));
        }
        EXPECT_EQ(std::pair(tally.prospects(Side::o), tally.prospects(Side::x)), prospects);
    }
}

TEST(Lookahead, AgreesWithTheSolverOnWhoWinsLatePositions) {
    Oracle oracle({});
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Board board = unfinished_game(29, Seed{seed});
        Random random(Seed{seed});
        const auto seen = look_ahead(board, {.depth = any_depth, .nodes = 200'000}, random, {});
        EXPECT_EQ(seen->forced.value_or(Forecast{}).outcome, oracle.forecast(board, {})->outcome)
            << format_position(board);
    }
}

/// Of the level's moves in 40 games against casual, the percentage that pass the test.
int share_of_moves(Level level, const std::function<bool(const Board&, Cell)>& test) {
    Computer computer;
    int passed = 0;
    int moves = 0;
    const Contestant watched = [&](const Board& board, Seed seed) {
        const Column column = computer.choose(board, level, seed)->column;
        passed += test(board, *board.landing(column)) ? 1 : 0;
        ++moves;
        return column;
    };
    match_points(watched, contestant(computer, Level::casual), 40);
    return 100 * passed / moves;
}

TEST(Ladder, TheParrotCopiesTheCrabStaysLowAndTheGiraffeClimbs) {
    const auto copies = [](const Board& board, Cell cell) {
        return board.move_count() > 0 && board.moves().back() == cell.column;
    };
    const auto is_low = [](const Board&, Cell cell) { return cell.row >= 4; };
    const auto is_high = [](const Board&, Cell cell) { return cell.row <= 2; };
    EXPECT_GT(share_of_moves(Level::parrot, copies), share_of_moves(Level::casual, copies) + 20);
    EXPECT_GT(share_of_moves(Level::crab, is_low), share_of_moves(Level::casual, is_low) + 15);
    EXPECT_GT(share_of_moves(Level::giraffe, is_high), share_of_moves(Level::casual, is_high) + 10);
}

TEST(Ladder, AnOpponentGoesByItsRungItsNameItsAnimalOrItsSavedName) {
    for (const Level level : all_levels) {
        EXPECT_EQ(level_named(name_of(level)), level);
        for (const std::string& word : opponent_words(level)) {
            EXPECT_EQ(opponent_called(word), level) << word;
        }
    }
    for (const char* word : {"5", "Biscuit", "DOG", "casual"}) {
        EXPECT_EQ(opponent_called(word), Level::casual) << word;
    }
    EXPECT_FALSE(opponent_called("0"));
    EXPECT_FALSE(opponent_called("11"));
}

// The higher rungs take minutes, and are left to `bench_opponent ladder`.
TEST(SlowLadder, TheLowerRungsAreEvenlySpacedAndRatedAsTheyPlay) {
    Computer computer;
    for (int rung = 2; rung <= rung_of(Level::fox); ++rung) {
        const Level upper = all_levels[rung - 1];
        const Level lower = all_levels[rung - 2];
        const double share =
            match_points(contestant(computer, upper), contestant(computer, lower), 400);
        EXPECT_NEAR(share, 70, 12) << rung;
        EXPECT_NEAR(opponent_at(upper).strength - opponent_at(lower).strength,
                    400 * std::log10(share / (100 - share)), 1.5);
    }
}

TEST(Ladder, TheReflexBotTakesHalfThePointsFromBeginner) {
    Computer computer;
    EXPECT_GE(match_points(reflex_move, contestant(computer, Level::beginner), 200), 50);
    // A margin, so that other seeds would show the same.
    EXPECT_GE(match_points(reflex_move, contestant(computer, Level::beginner), 1000), 57);
}

TEST(Ladder, BeginnerIsFarBetterThanRandom) {
    Computer computer;
    const auto at_random = [](const Board& board, Seed seed) {
        const std::vector<Column> open = board.open_columns();
        return open[Random(derive(seed, board.move_count())).below(static_cast<int>(open.size()))];
    };
    EXPECT_GE(match_points(contestant(computer, Level::beginner), at_random, 200), 80);
}

TEST(Ladder, CasualTakesThreeQuartersFromBeginner) {
    Computer computer;
    EXPECT_GE(match_points(contestant(computer, Level::casual),
                           contestant(computer, Level::beginner), 200),
              75);
}

TEST(SlowLadder, StrongTakesThreeQuartersFromCasual) {
    Computer computer;
    EXPECT_GE(
        match_points(contestant(computer, Level::strong), contestant(computer, Level::casual), 200),
        75);
}

}  // namespace
}  // namespace arcade::connect
