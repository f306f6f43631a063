#include <gtest/gtest.h>

#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

/// Solves every `stride`th position of a set of Pascal Pons's, or of the opening sample.
void expect_reference_scores(const std::string& name, std::size_t stride, const Options& options) {
    const std::vector<Reference> set = reference_set(name);
    if (set.empty()) {
        GTEST_SKIP() << "The reference data is not beside this checkout.";
    }
    Solver solver(options);
    for (std::size_t index = 0; index < set.size(); index += stride) {
        ASSERT_EQ(solver.solve(position_of(set[index].moves)), set[index].score)
            << name << ": " << set[index].moves;
    }
}

TEST(ReferenceScores, HoldOnASampleOfEachSet) {
    const Options options{.book = shipped_book()};
    expect_reference_scores("Test_L3_R1", 1, options);
    expect_reference_scores("Test_L2_R1", 1, options);
    expect_reference_scores("Test_L1_R1", 5, options);
    expect_reference_scores("Test_L2_R2", 10, options);
    expect_reference_scores("Test_L1_R2", 100, options);
    expect_reference_scores("Test_L1_R3", 200, options);
    expect_reference_scores("opening-sample", 1, options);
}

TEST(ReferenceScores, HoldOnThePortablePathOnThreeThreads) {
    expect_reference_scores("Test_L2_R2", 25,
                            {.table_bytes = small_table, .threads = 3, .portable = true});
}

TEST(SlowReferenceScores, HoldOnEveryPositionOfEverySet) {
    for (const char* name :
         {"Test_L3_R1", "Test_L2_R1", "Test_L2_R2", "Test_L1_R1", "Test_L1_R2", "Test_L1_R3"}) {
        expect_reference_scores(name, 1, {.book = shipped_book()});
    }
}

TEST(SlowReferenceScores, HoldWithoutTheBookOnTwoThreads) {
    expect_reference_scores("Test_L1_R2", 5, {.threads = 2});
    expect_reference_scores("Test_L1_R3", 100, {.threads = 2});
}

/// John Tromp's results, as extended by Christophe Steininger: 0 for a draw, or else the move of
/// the game on which the second player wins.
void expect_published_result(int columns, int rows, int losing_move) {
    const Position empty = position_of("-", {rows, columns});
    const int expected = losing_move == 0 ? 0 : score_of_loss_in(empty, losing_move / 2);
    EXPECT_EQ(Solver().solve(empty), expected) << columns << " columns, " << rows << " rows";
}

TEST(PublishedResults, HoldOnSmallBoards) {
    expect_published_result(4, 4, 0);
    expect_published_result(5, 4, 0);
    expect_published_result(5, 5, 0);
    expect_published_result(6, 4, 24);
}

TEST(SlowPublishedResults, HoldOnBoardsOfUpTo36Cells) {
    expect_published_result(5, 6, 0);
    expect_published_result(6, 5, 0);
    expect_published_result(7, 4, 0);
    expect_published_result(7, 5, 0);
    expect_published_result(8, 4, 32);
    expect_published_result(6, 6, 36);
}

TEST(SlowPublishedResults, TheFirstPlayerWinsTheStandardBoardOnMove41) {
    EXPECT_EQ(Solver({.threads = 2}).solve(Position{}), score_of_win_in(Position{}, 21));
}

}  // namespace
}  // namespace arcade::connect::solver
