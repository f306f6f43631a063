#include <algorithm>
#include <array>
#include <unordered_map>

#include <gtest/gtest.h>

#include "engine/connect/solver/holding_out.hpp"
#include "engine/connect/solver/slack.hpp"
#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

/// Minimax over a grid of characters, without pruning. It shares no code with the solver.
class Minimax {
public:
    Minimax(Size size, const std::vector<int>& moves)
        : size_(size), grid_(size.rows * size.columns, '.') {
        for (const int column : moves) {
            drop(column);
        }
    }

    int score() {
        if (played_ == size_.rows * size_.columns) {
            return 0;
        }
        if (const auto known = scores_.find(grid_); known != scores_.end()) {
            return known->second;
        }
        int best = -100;
        for (int column = 0; column < size_.columns; ++column) {
            if (heights_[column] < size_.rows) {
                best = std::max(best, score_of(column));
            }
        }
        return scores_[grid_] = best;
    }

private:
    int score_of(int column) {
        const int row = heights_[column];
        drop(column);
        const int winners_pieces = (played_ + 1) / 2;
        const int result = makes_four(row, column)
                               ? (size_.rows * size_.columns + 1) / 2 + 1 - winners_pieces
                               : -score();
        --played_;
        grid_[column * size_.rows + --heights_[column]] = '.';
        return result;
    }

    void drop(int column) {
        grid_[column * size_.rows + heights_[column]++] = played_++ % 2 == 0 ? 'X' : 'O';
    }

    [[nodiscard]] bool makes_four(int row, int column) const {
        const auto both_ways = [&](int up, int right) {
            return run(row, column, up, right) + run(row, column, -up, -right) >= 3;
        };
        return both_ways(1, 0) || both_ways(0, 1) || both_ways(1, 1) || both_ways(-1, 1);
    }

    [[nodiscard]] int run(int row, int column, int up, int right) const {
        const int r = row + up;
        const int c = column + right;
        const bool continues = r >= 0 && r < size_.rows && c >= 0 && c < size_.columns &&
                               grid_[c * size_.rows + r] == grid_[column * size_.rows + row];
        return continues ? 1 + run(r, c, up, right) : 0;
    }

    Size size_;
    std::string grid_;
    std::array<int, 32> heights_{};
    int played_ = 0;
    std::unordered_map<std::string, int> scores_;
};

/// One solver for each code path and thread count.
std::vector<Solver> every_kind_of_solver() {
    std::vector<Solver> solvers;
    for (const bool portable : {false, true}) {
        for (const int threads : {1, 2, 5}) {
            solvers.emplace_back(
                Options{.table_bytes = small_table, .threads = threads, .portable = portable});
        }
    }
    return solvers;
}

void expect_agreement(Size size, int empty_cells, int positions) {
    Random random{Seed{5}};
    std::vector<Solver> solvers = every_kind_of_solver();
    const int count = std::max(0, size.rows * size.columns - empty_cells);
    for (int done = 0; done < positions;) {
        const std::vector<int> moves = random_moves(size, count + done % 2, random);
        if (std::ssize(moves) < count) {
            continue;
        }
        ++done;
        const int expected = Minimax(size, moves).score();
        for (Solver& solver : solvers) {
            SCOPED_TRACE(testing::Message() << size.rows << " rows, " << size.columns
                                            << " columns, moves " << testing::PrintToString(moves));
            const Position position = *Position::from(size, moves);
            // So late in a game, solve() seldom needs the search that is_at_least() uses.
            ASSERT_EQ(solver.is_at_least(position, expected), true);
            ASSERT_EQ(solver.is_at_least(position, expected + 1), false);
            ASSERT_EQ(solver.solve(position), expected);
        }
    }
}

/// Whether holding out is claimed to reach the target, with every plan that its slack allows.
template <class Set>
bool claims_to_hold_out(const Position& position, int target) {
    const Shape<Set> shape(position.size());
    const Root root(shape, static_cast<Set>(position.own()), static_cast<Set>(position.filled()));
    const Node<Set>& node = root.node();
    const int slack = slack_of(shape.cells, node.played, target);
    return can_hold_out(shape, PlanTable::of(position.size(), node.filled, slack).value(),
                        root.their_lines(node), node, Children<Set, 32>(shape, node), slack);
}

/// Whenever holding out is claimed to reach a target, it does; and the claim is often made.
void expect_sound_defences(Size size, int empty_cells, int positions) {
    Random random{Seed{6}};
    const int count = size.rows * size.columns - empty_cells;
    int claims = 0;
    for (int done = 0; done < positions;) {
        const std::vector<int> moves = random_moves(size, count + done % 2, random);
        const Position position = *Position::from(size, moves);
        if (position.moves_played() < count || position.can_win_at_once()) {
            continue;
        }
        ++done;
        const int score = Minimax(size, moves).score();
        for (int target = 0; target > score_of_loss_in(position, 2); --target) {
            if (fits<Cells>(size) ? claims_to_hold_out<Cells>(position, target)
                                  : claims_to_hold_out<WideCells>(position, target)) {
                ++claims;
                ASSERT_GE(score, target) << testing::PrintToString(moves);
            }
        }
    }
    EXPECT_GT(claims, positions / 10);
}

std::vector<Size> every_size() {
    std::vector<Size> sizes;
    for (int columns = 1; columns <= 32; ++columns) {
        for (int rows = 1; fits({rows, columns}); ++rows) {
            sizes.push_back({rows, columns});
        }
    }
    return sizes;
}

TEST(SolverAndMinimax, AgreeOnLateStandardPositions) {
    expect_agreement({}, 10, 100);
}

TEST(SolverAndMinimax, AgreeOnOddWideAndTallBoards) {
    for (const Size size : {Size{5, 7}, Size{7, 8}, Size{6, 9}, Size{3, 16}, Size{15, 4},
                            Size{1, 32}, Size{29, 1}, Size{20, 3}, Size{1, 1}, Size{3, 3}}) {
        expect_agreement(size, 7, 10);
    }
}

TEST(SolverAndMinimax, AgreeOnBoardsOfMoreThan64Bits) {
    for (const Size size : {Size{8, 8}, Size{7, 9}, Size{10, 11}, Size{7, 16}, Size{20, 6}}) {
        expect_agreement(size, 8, 4);
    }
}

TEST(SolverAndMinimax, AgreeOnDefencesProvedWithoutSearch) {
    expect_sound_defences({}, 10, 100);
    for (const Size size : {Size{7, 7}, Size{8, 8}, Size{7, 9}}) {
        expect_sound_defences(size, 10, 30);
    }
}

TEST(SlowSolverAndMinimax, AgreeOnLongerDefencesProvedWithoutSearch) {
    for (const Size size : {Size{}, Size{7, 7}, Size{6, 9}, Size{8, 8}, Size{7, 9}}) {
        expect_sound_defences(size, 14, 200);
    }
}

TEST(SlowSolverAndMinimax, AgreeOnStandardPositions) {
    expect_agreement({}, 14, 400);
}

TEST(SlowSolverAndMinimax, AgreeOnEveryBoardThatFits) {
    for (const Size size : every_size()) {
        expect_agreement(size, 9, 12);
    }
}

}  // namespace
}  // namespace arcade::connect::solver
