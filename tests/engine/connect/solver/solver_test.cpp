#include <thread>

#include <gtest/gtest.h>

#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

const Position& middle_game() {
    static const Position position = position_of("444443333355");
    return position;
}

// A change to this count is a change to the search. If it is meant, run the benchmark, and keep it
// only if it is faster.
TEST(Solver, SearchesAPinnedNumberOfNodesOnEveryCodePath) {
    for (const bool portable : {false, true}) {
        Solver solver({.table_bytes = small_table, .portable = portable});
        EXPECT_EQ(solver.solve(middle_game()), 0);
        EXPECT_EQ(solver.nodes(), 44'165U);
    }
}

TEST(Solver, SearchesAWideBoardAlikeOnEveryCodePath) {
    const Position position = position_of("245244446767666644668557774778", {8, 8});
    Solver best({.table_bytes = small_table});
    Solver portable({.table_bytes = small_table, .portable = true});
    EXPECT_EQ(best.solve(position), -2);
    EXPECT_EQ(portable.solve(position), -2);
    EXPECT_EQ(best.nodes(), portable.nodes());
}

TEST(Solver, SolvesAnEndgameWithoutItsTable) {
    Solver solver;
    EXPECT_EQ(solver.solve(position_of("5444413332335166344266611161777")), 2);
    EXPECT_GT(solver.nodes(), 1U);
    EXPECT_EQ(solver.table_bytes(), 0U);
}

TEST(Solver, RepeatsItselfOnceCleared) {
    Solver solver({.table_bytes = small_table});
    const auto score = solver.solve(middle_game());
    const std::uint64_t nodes = solver.nodes();
    solver.clear();
    EXPECT_EQ(solver.solve(middle_game()), score);
    EXPECT_EQ(solver.nodes(), 2 * nodes);
}

TEST(Solver, AllocatesItsTableOnlyToSearch) {
    Solver solver;
    EXPECT_EQ(solver.solve(position_of("112233")), 18);
    EXPECT_EQ(solver.table_bytes(), 0U);
    EXPECT_EQ(solver.solve(position_of("4455")), 18);
    EXPECT_EQ(solver.table_bytes(), smallest_table_bytes({}));
}

TEST(Solver, SpendsExactlyItsBudgetAndKeepsWhatItLearnt) {
    const auto score = Solver({.table_bytes = small_table}).solve(middle_game());
    Solver solver({.table_bytes = small_table});
    std::uint64_t spent = 0;
    for (const std::uint64_t budget : {0, 1, 2500}) {
        EXPECT_EQ(solver.solve(middle_game(), {.nodes = budget}), std::nullopt);
        EXPECT_EQ(solver.nodes(), spent += budget);
    }
    std::optional<int> found;
    for (int attempt = 0; attempt < 1000 && !found; ++attempt) {
        found = solver.solve(middle_game(), {.nodes = 500});
    }
    EXPECT_EQ(found, score);
}

TEST(Solver, KeepsNearItsBudgetOnSeveralThreads) {
    Solver solver({.table_bytes = small_table, .threads = 3});
    EXPECT_EQ(solver.solve(Position{}, {.nodes = 50'000}), std::nullopt);
    EXPECT_GE(solver.nodes(), 50'000U);
    EXPECT_LE(solver.nodes(), 60'000U);
}

TEST(Solver, DoesNotStartOnceStopped) {
    const std::stop_source source;
    source.request_stop();
    Solver solver({.table_bytes = small_table});
    EXPECT_EQ(solver.solve(Position{}, {.stop = source.get_token()}), std::nullopt);
    EXPECT_EQ(solver.is_at_least(Position{}, 1, {.stop = source.get_token()}), std::nullopt);
    EXPECT_EQ(solver.nodes(), 0U);
}

TEST(SlowSolver, ReportsProgressToItsCallerAndStopsWithinAFewThousandNodes) {
    const std::stop_source source;
    std::vector<Progress> reports;
    const auto caller = std::this_thread::get_id();
    const auto stop_at_once = [&](const Progress& progress) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        reports.push_back(progress);
        source.request_stop();
    };
    // The second player wins this board with its last piece.
    Solver solver({.table_bytes = small_table});
    EXPECT_EQ(solver.solve(position_of("-", {6, 6}), {source.get_token(), {}, stop_at_once}),
              std::nullopt);
    ASSERT_EQ(reports.size(), 1U);
    EXPECT_LE(reports[0].lowest, -1);
    EXPECT_GE(reports[0].highest, -1);
    EXPECT_LE(solver.nodes() - reports[0].nodes, 4096U);
}

TEST(Solver, AnswersEveryNullWindowAsItsScoreImplies) {
    Random random{Seed{11}};
    Solver solver({.table_bytes = small_table});
    for (int game = 0; game < 12; ++game) {
        const Position position = *Position::from({}, random_moves({}, 18 + game, random));
        solver.clear();
        const int score = solver.solve(position).value();
        solver.clear();
        EXPECT_EQ(solver.outcome(position), std::clamp(score, -1, 1));
        for (const int target : {-99, score - 1, score, score + 1, score + 2, 99}) {
            solver.clear();
            EXPECT_EQ(solver.is_at_least(position, target), score >= target);
            EXPECT_EQ(solver.solve(position), score);
        }
    }
}

TEST(Solver, SharesItsTableWithASibling) {
    Solver first({.table_bytes = small_table});
    Solver second = first.sibling();
    const auto score = first.solve(middle_game());
    EXPECT_EQ(second.solve(middle_game()), score);
    EXPECT_LT(second.nodes(), first.nodes() / 100);
}

TEST(Solver, GrowsItsTableWithTheWorkAndKeepsWhatItKnew) {
    Solver solver({.table_bytes = 4 << 20});
    const auto score = solver.solve(middle_game());
    const std::uint64_t first_time = solver.nodes();
    EXPECT_EQ(solver.table_bytes(), 2U << 20);
    EXPECT_EQ(solver.solve(position_of("1"), {.nodes = 300'000}), std::nullopt);
    EXPECT_EQ(solver.table_bytes(), 4U << 20);
    EXPECT_EQ(solver.solve(middle_game(), {.nodes = first_time / 10}), score);
    solver.clear();
    EXPECT_EQ(solver.table_bytes(), 2U << 20);
}

TEST(Solver, DoesNotMixUpBoardsOfDifferentSizes) {
    Solver solver({.table_bytes = small_table});
    EXPECT_EQ(solver.solve(position_of("-", {4, 6})), -1);
    EXPECT_EQ(solver.solve(position_of("-", {3, 6})), 0);
}

}  // namespace
}  // namespace arcade::connect::solver
