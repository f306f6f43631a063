#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

template <class Work>
Work worked_out(Work work) {
    Computer computer;
    return completed(std::move(work), computer);
}

std::vector<Turn> mistakes_of(const Review& review) {
    std::vector<Turn> turns = review.turns();
    std::erase_if(turns, [](const Turn& turn) { return turn.grade != Grade::mistake; });
    return turns;
}

std::string listed(const Hints& hints) {
    std::string text;
    for (const Hints::Group& group : hints.groups()) {
        for (const Column column : group.columns) {
            text += column.letter();
        }
        text += " " + to_string(group.forecast) + "; ";
    }
    return text;
}

std::stop_token stopped() {
    const std::stop_source source;
    source.request_stop();
    return source.get_token();
}

TEST(Hints, CountTheWinnersMoves) {
    const Hints hints = worked_out(Hints(*parse_position("33445", {})));
    EXPECT_EQ(listed(hints), "ABCDEFG lose in 1; ");

    const Hints puzzle = worked_out(Hints(*parse_position("31734534514355441", {})));
    EXPECT_EQ(puzzle.groups().front().columns, std::vector{Column{1}});
    EXPECT_EQ(puzzle.values().of(Column{1}), Forecast::win_in(2));
    EXPECT_FALSE(puzzle.suggestion());
}

TEST(Hints, ComeTrueUnderPerfectPlay) {
    Computer computer;
    const Contestant perfect = contestant(computer, Level::perfect);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Board board = unfinished_game(23, Seed{seed});
        const Hints hints = worked_out(Hints(board));
        for (const Column column : board.open_columns()) {
            Board next = board;
            ASSERT_TRUE(next.drop(column));
            const Board end = play_out(next, perfect, perfect, {});
            const int moves = (end.move_count() - board.move_count() + 1) / 2;
            const Forecast for_winner = end.winner() ? Forecast::win_in(moves) : Forecast{};
            EXPECT_EQ(hints.values().of(column),
                      end.winner() == board.to_move() ? for_winner : for_winner.reversed());
        }
    }
}

TEST(Hints, ArriveOneColumnAtATime) {
    Computer computer;
    Hints hints(*parse_position("33", {4, 4, 5}));
    const std::size_t unknown = hints.values().unknown().size();
    hints.advance(computer, stopped());
    EXPECT_EQ(hints.values().unknown().size(), unknown);
    hints.advance(computer, {});
    EXPECT_EQ(hints.values().unknown().size(), unknown - 1);
}

TEST(Hints, SuggestAMoveWhereTheSolverCannotGo) {
    const Hints hints = worked_out(Hints(*parse_position("AABBC", {4, 10, 10})));
    EXPECT_EQ(listed(hints), "ABCEFGHIJ lose in 1; ");
    EXPECT_EQ(hints.values().unknown(), std::vector{Column{3}});
    EXPECT_EQ(hints.suggestion(), Column{3});
}

TEST(Hints, ShowEstimatesFirstUntilAValueTakesOver) {
    int turns = 0;
    Computer computer({}, [&](const std::function<void()>& search, const std::stop_token&) {
        ++turns;
        search();
    });
    Hints hints(*parse_position("813334764432337666775616611167", {4, 8, 8}));
    EXPECT_EQ(hints.wait_for_reason(computer, {}, stopped()), nullptr);
    hints.advance(computer, {});
    EXPECT_EQ(turns, 1);
    const Column column = hints.values().unknown().at(0);
    EXPECT_TRUE(shown_chance(hints.values(), hints.chances(), column));
    hints = completed(hints, computer);
    EXPECT_FALSE(shown_chance(hints.values(), hints.chances(), column));
    EXPECT_TRUE(worked_out(Hints(*parse_position("33", {4, 4, 5}))).chances().empty());
}

TEST(Review, AnEstimateMarksAMoveButIsNeverAMistake) {
    const ReviewedGame game{.board = *parse_position("EA", {4, 7, 9}), .own_sides = {Side::x}};
    const Review review = worked_out(Review(game.board));
    const Turn* doubtful = review.most_doubtful(Side::x);
    ASSERT_NE(doubtful, nullptr);
    EXPECT_EQ(doubtful->grade, Grade::unknown);
    EXPECT_EQ(most_instructive_turn(game, review), doubtful);
    EXPECT_GT(review.evaluation(2)->chance, review.evaluation(0)->chance);
    EXPECT_TRUE(review.notable_turns().empty());
    EXPECT_TRUE(instructive_turns(game, review).empty());
    EXPECT_EQ(review.turning_point(), nullptr);
    EXPECT_FALSE(review.accuracy(Side::x).percent());
}

TEST(Review, NamesTheLosingMove) {
    // Five by four is drawn, and O's first move keeps it so. X then lets O have three on the
    // bottom row with both ends open.
    const Review review = worked_out(Review(*parse_position("3344251", {4, 4, 5})));
    ASSERT_FALSE(mistakes_of(review).empty());
    const Turn mistake = mistakes_of(review).back();
    EXPECT_EQ(mistake.index, 3);
    EXPECT_EQ(mistake.side, Side::x);
    EXPECT_EQ(mistake.played, Column{3});
    EXPECT_EQ(mistake.values.of(mistake.played).value().outcome, Outcome::loss);
    EXPECT_TRUE(mistake.values.complete());
    EXPECT_EQ(review.evaluation(0)->forecast, Forecast{});
    EXPECT_EQ(review.evaluation(4)->forecast, Forecast::win_in(2));
    EXPECT_EQ(review.turning_point(), review.turn(3));
    EXPECT_EQ(review.percent_done(), 100);
}

TEST(SlowReview, KnowsThatOpeningOnTheEdgeLoses) {
    Computer computer(asset("connect/book.bin"));
    ASSERT_TRUE(computer.oracle().forecast(Board{}, {})) << "The opening book is incomplete.";
    const Contestant perfect = contestant(computer, Level::perfect);
    const Review review =
        completed(Review(play_out(*parse_position("A", {}), perfect, perfect, {})), computer);
    ASSERT_EQ(mistakes_of(review).size(), 1U);
    const Turn mistake = mistakes_of(review).front();
    EXPECT_EQ(mistake.index, 0);
    EXPECT_EQ(mistake.values.best().value().outcome, Outcome::win);
    EXPECT_EQ(mistake.values.of(mistake.played).value().outcome, Outcome::loss);
    EXPECT_EQ(mistake.better_line.front(), Column{3});
    EXPECT_EQ(mistake.better_line.size(), 41U);
}

TEST(Review, BetterLinesKeepWhatWasThrownAway) {
    Computer computer;
    const Contestant beginner = contestant(computer, Level::beginner);
    int mistakes = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const Board game = play_out(Board({4, 4, 5}), beginner, reflex_move, Seed{seed});
        const Review review = worked_out(Review(game));
        for (const Turn& mistake : mistakes_of(review)) {
            Board board = game.after(mistake.index);
            for (const Column column : mistake.better_line) {
                ASSERT_TRUE(board.drop(column));
            }
            ASSERT_TRUE(board.over());
            EXPECT_EQ(board.winner(), mistake.values.best().value().outcome == Outcome::win
                                          ? std::optional(mistake.side)
                                          : std::nullopt);
            ++mistakes;
        }
    }
    EXPECT_GE(mistakes, 5);
}

TEST(Review, FindsNoFaultInPerfectPlay) {
    Computer computer;
    const Contestant perfect = contestant(computer, Level::perfect);
    const Review review = worked_out(Review(play_out(Board({4, 4, 5}), perfect, perfect, {})));
    EXPECT_TRUE(review.notable_turns().empty());
    EXPECT_EQ(review.turning_point(), nullptr);
    EXPECT_EQ(review.accuracy(Side::o).percent(), 100);
    EXPECT_EQ(review.accuracy(Side::x).percent(), 100);
}

TEST(Review, ExplainsAMoveThatHandsOverALostGameAtOnce) {
    Computer computer(asset("connect/book.bin"));
    Review review(*parse_position("4544341213737373", {}));
    while (review.turn(14) == nullptr) {
        review.advance(computer, {});
    }
    const Turn& turn = *review.turn(14);
    EXPECT_EQ(turn.grade, Grade::inaccuracy);
    EXPECT_TRUE(turn.is_notable());
    EXPECT_EQ(turn.reason.text,
              "This leaves a win open: c5 completes X's line c2-c5. O has to block there.");
}

TEST(Review, FindsABlunderOnABoardBeyondTheSolver) {
    const Review review = worked_out(Review(*parse_position("EEFFDCG", {4, 10, 10})));
    ASSERT_EQ(mistakes_of(review).size(), 1U);
    EXPECT_EQ(mistakes_of(review).front().index, 3);
    EXPECT_FALSE(mistakes_of(review).front().values.complete());
}

TEST(Review, FindsABlunderThatBringsTheGameWithinTheSolversReach) {
    const Review review = worked_out(Review(*parse_position("DDEECBF", {4, 7, 8})));
    ASSERT_EQ(mistakes_of(review).size(), 1U);
    EXPECT_EQ(mistakes_of(review).front().index, 3);
    EXPECT_FALSE(review.evaluation(3)->exact);
    EXPECT_TRUE(review.evaluation(4)->exact);
}

TEST(Review, TakesAnUnfinishedGameAndStandsStillWhenStopped) {
    Computer computer;
    Review review(*parse_position("33", {4, 4, 5}));
    review.advance(computer, stopped());
    EXPECT_EQ(review.percent_done(), 0);
    EXPECT_EQ(worked_out(review).evaluation(2)->forecast, Forecast{});
}

}  // namespace
}  // namespace arcade::connect
