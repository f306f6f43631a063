#include <map>

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "tests/engine/connect/tutor/turn_check.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

/// Mostly careful, so that games run deep, and now and then blind.
Board careless_game(Shape shape, Seed seed) {
    Random random(seed);
    Board board(shape);
    while (!board.over()) {
        const ColumnValues near(board);
        const bool is_blind = random.below(near.best() > Forecast{} ? 2 : 8) == 0;
        const std::vector<Column> columns = is_blind ? board.open_columns() : near.best_columns();
        EXPECT_TRUE(board.drop(random.pick(columns)));
    }
    return board;
}

class ReasonsCheck : public testing::Test {
protected:
    /// Checks each turn, and returns the review.
    Review check(const Board& game) {
        Review review = completed(Review(game), computer);
        EXPECT_EQ(std::ssize(review.turns()), game.move_count());
        for (const Turn& turn : review.turns()) {
            const Board board = game.after(turn.index);
            SCOPED_TRACE(format_position(board) + " " + turn.played.letter() + ": " +
                         turn.reason.text);
            check_turn(board, turn, referee, computer.oracle());
            ++counts[std::string(turn.reason.fault ? name_of(*turn.reason.fault) : "best")];
        }
        return review;
    }

    void check_careless_games(Shape shape, int games) {
        for (int index = 0; index < games && !HasFailure(); ++index) {
            check(careless_game(shape, derive(Seed{}, index)));
        }
    }

    void expect_every_kind(int times) {
        EXPECT_EQ(counts.size(), 20U) << testing::PrintToString(counts);
        for (const auto& [kind, count] : counts) {
            EXPECT_GE(count, times) << kind;
            RecordProperty(kind, count);
        }
    }

    /// Of the mistakes after move 8 in games between rungs 5 and 6.
    void expect_two_thirds_explained(int games) {
        const Contestant five = contestant(computer, Level::casual);
        const Contestant six = contestant(computer, Level::tortoise);
        std::map<Fault, int> faults;
        int mistakes = 0;
        for (int index = 0; index < games; ++index) {
            const Review review =
                check(play_out(Board{}, index % 2 == 0 ? five : six, index % 2 == 0 ? six : five,
                               derive(Seed{56}, index)));
            for (const Turn& turn : review.turns()) {
                if (turn.index >= 8 && turn.grade == Grade::mistake) {
                    ++mistakes;
                    ++faults[turn.reason.fault.value()];
                }
            }
        }
        RecordProperty("mistakes", mistakes);
        RecordProperty("deep", faults[Fault::deep]);
        RecordProperty("key-cell", faults[Fault::key_cell]);
        EXPECT_GE(mistakes, games);
        EXPECT_LE(3 * faults[Fault::deep], mistakes);
    }

    Computer computer{asset("connect/book.bin")};
    Referee referee;
    std::map<std::string, int> counts;
};

using Reasons = ReasonsCheck;
using SlowReasons = ReasonsCheck;

TEST_F(Reasons, AreTrueOfTheirPositions) {
    check_careless_games({4, 4, 6}, 30);
    check_careless_games({4, 5, 5}, 5);
    // The rarest kinds.
    for (const char* moves : {"6444626633473747723", "4453554554676474", "544441333"}) {
        check(*parse_position(moves, {}));
    }
    expect_every_kind(1);
}

TEST_F(SlowReasons, AreTrueOfThousandsOfGames) {
    check_careless_games({4, 4, 5}, 700);
    check_careless_games({4, 4, 6}, 700);
    check_careless_games({4, 5, 5}, 500);
    check_careless_games({}, 100);
    expect_every_kind(10);
}

TEST_F(Reasons, ExplainMostMistakesOfTheMiddleRungs) {
    expect_two_thirds_explained(16);
}

TEST_F(SlowReasons, ExplainMostMistakesOfTheMiddleRungs) {
    expect_two_thirds_explained(200);
}

TEST_F(Reasons, SayWhyTheBetterMoveWinsAndTheEasiestLessonComesFirst) {
    const ReviewedGame game{.board = *parse_position("4644466641333332212121", {}),
                            .own_sides = {Side::o}};
    const Review review = check(game.board);
    const Turn& turn = *review.turn(18);
    EXPECT_EQ(turn.reason.text,
              "After a3 d6 c6 f5 b3 b4 b5 instead, O has an odd threat on a5, and X will run out "
              "of safe moves. Column B loses in 10, where column A wins in 9.");
    EXPECT_EQ(turn.better_line.front(), Column{0});
    EXPECT_THAT(instructive_turns(game, review),
                testing::ElementsAre(review.turn(20), &turn, review.turn(2)));
    EXPECT_EQ(most_instructive_turn(game, review)->reason.fault, Fault::missed_block);
    EXPECT_EQ(
        review.turn(5)->reason.text,
        "This loses in 15, where column D ties, for a reason too deep to show in a few moves.");
}

TEST_F(Reasons, ABlockThatCouldNotSaveTheGameRanksBelowTheMoveThatLostIt) {
    // X allows stacked threats, and then does not block the lower one.
    const ReviewedGame game{.board = *parse_position("34664452376153", {}), .own_sides = {Side::x}};
    const Review review = check(game.board);
    EXPECT_EQ(review.turn(13)->reason.fault, Fault::missed_block);
    EXPECT_EQ(most_instructive_turn(game, review), review.turn(11));
}

TEST_F(Reasons, SayWhatAGoodMoveDoes) {
    const auto text = [this](std::string_view moves) {
        return Hints(*parse_position(moves, {})).wait_for_reason(computer, {}, {})->text;
    };
    EXPECT_EQ(text("-"),
              "This wins in 21. It takes d1, which is on the most lines still open to O (7). No "
              "other move wins.");
    EXPECT_THAT(
        text("53331435533441442554165762"),
        testing::HasSubstr("It makes an odd threat on g3, and X will run out of safe moves."));
}

/// From what can be seen two moves ahead.
Reason reason_for(std::string_view moves, char column, Shape shape) {
    Oracle oracle({});
    const Board board = *parse_position(moves, shape);
    return explain(board, Column{column - 'A'}, ColumnValues(board), oracle, {});
}

TEST_F(Reasons, NameTheLineAndLightIt) {
    const Reason reason = reason_for("112233", 'G', {4, 4, 7});
    EXPECT_EQ(reason.text, "This misses a win: d1 completes O's line a1-d1.");
    EXPECT_EQ(cell_names(reason.cells, {4, 4, 7}), "a1 b1 c1 d1");
    EXPECT_EQ(reason.lesson, "winning");
}

TEST_F(Reasons, NeedNoSolverForTwoMovesAhead) {
    const Shape shape{5, 9, 12};
    EXPECT_EQ(reason_for("AABBCCD", 'L', shape).text,
              "This leaves a win open: e1 completes O's line a1-e1. X has to block there.");
    EXPECT_EQ(reason_for("DDEEF", 'L', shape).text,
              "This allows a double threat. After l1 g1, O has two threats at once, on c1 and h1, "
              "and X can block only one.");
    EXPECT_EQ(reason_for("D", 'L', shape).text, "This is too deep to solve.");
}

}  // namespace
}  // namespace arcade::connect
