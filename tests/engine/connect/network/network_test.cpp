#include <algorithm>

#include <gmock/gmock.h>

#include "engine/connect/mirror.hpp"
#include "engine/connect/network/search.hpp"
#include "engine/connect/notation.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect::network {
namespace {

constexpr std::array shapes{Shape{4, 8, 8}, Shape{4, 7, 9},  Shape{4, 10, 10}, Shape{4, 4, 10},
                            Shape{4, 9, 5}, Shape{4, 10, 3}, Shape{4, 2, 10}};

Judgement judge(const Board& board, bool portable = false) {
    const solver::Position position = position_of(board);
    return Evaluator(position.size(), shipped_weights(), portable)
        .judge(position.own(), position.filled());
}

Finding search(const Board& board, int nodes) {
    const solver::Position position = position_of(board);
    return Search(Evaluator(position.size()), nodes).run(position, nodes).value();
}

TEST(Network, MoveByMoveItJudgesAsFromScratchOnThePortablePath) {
    for (const Shape shape : shapes) {
        const Board game = unfinished_game(shape.cells() / 3, Seed{1}, shape);
        const Evaluator evaluator({shape.rows, shape.columns});
        Evaluator::State state = evaluator.state_of({});
        for (int moves = 1; moves <= game.move_count(); ++moves) {
            evaluator.drop(Evaluator::State(state), game.moves()[moves - 1].index, state);
            const solver::Position position = position_of(game.after(moves));
            const Judgement stepped =
                evaluator.judge(state, evaluator.layout().discs(position.own(), position.filled()));
            const Judgement whole = judge(game.after(moves), true);
            EXPECT_EQ(stepped.value, whole.value);
            EXPECT_EQ(stepped.ratings, whole.ratings);
        }
    }
}

TEST(Network, JudgesAMirrorImageAlike) {
    for (const Shape shape : shapes) {
        const Board board = unfinished_game(shape.cells() / 3, Seed{2}, shape);
        Judgement image = judge(mirrored(board));
        std::reverse(image.ratings.begin(), image.ratings.begin() + shape.columns);
        EXPECT_EQ(image.value, judge(board).value);
        EXPECT_EQ(image.ratings, judge(board).ratings);
    }
}

TEST(Network, ItsWeightsAreWithinTheBoundsThatRuleOutOverflow) {
    const auto greatest = [](const auto& rows) {
        int size = 0;
        for (const Weights::Units& row : rows) {
            size = std::max({size, +std::ranges::max(row), -std::ranges::min(row)});
        }
        return size;
    };
    EXPECT_LE(greatest(shipped_weights().rows), greatest_row_weight);
    for (const Weights::Head& head : shipped_weights().heads) {
        EXPECT_LE(greatest(head.hidden), greatest_head_weight);
    }
}

TEST(NetworkSearch, AForcedEndIsOneThatTheSolverProves) {
    int forced = 0;
    for (const Shape shape : {Shape{4, 5, 7}, Shape{4, 6, 6}, Shape{4, 5, 8}, Shape{4, 4, 10}}) {
        solver::Solver solver({.table_bytes = 0});
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Board board = unfinished_game(16 + static_cast<int>(seed % 5), Seed{seed}, shape);
            const Finding found = search(board, 2'000);
            if (found.forced) {
                ++forced;
                const int sign = solver::sign_of(*found.forced);
                const int score = solver.solve_move(position_of(board), found.columns[0]).value();
                EXPECT_GE(sign * score, sign * *found.forced) << format_position(board);
            }
        }
    }
    EXPECT_GT(forced, 60);
}

TEST(NetworkSearch, WinsOrBlocksAtOnceWithNoNodesAtAll) {
    const Shape shape{4, 8, 8};
    EXPECT_THAT(search(*parse_position("ABABAB", shape), 0).columns, testing::ElementsAre(0));
    EXPECT_THAT(search(*parse_position("ABABA", shape), 0).columns, testing::ElementsAre(0));
    EXPECT_THAT(search(*parse_position("CCDDE", shape), 0).columns,
                testing::UnorderedElementsAre(1, 5));
}

TEST(NetworkSearch, FindsNothingOnceStopped) {
    const std::stop_source stop;
    stop.request_stop();
    const solver::Position empty = *solver::Position::from({8, 8});
    EXPECT_FALSE(Search(Evaluator(empty.size()), 1).run(empty, 2'000'000'000, stop.get_token()));
}

TEST(NetworkSearch, WithAFewHundredNodesItBeatsTheFoxOnEveryKindOfBoard) {
    Computer computer;
    const Contestant network = [](const Board& board, Seed) {
        return Column{search(board, 500).columns.front()};
    };
    for (const Shape shape : {Shape{4, 8, 8}, Shape{4, 7, 9}, Shape{4, 10, 10}}) {
        EXPECT_GE(match_points(network, contestant(computer, Level::fox), 10, shape), 70);
    }
}

}  // namespace
}  // namespace arcade::connect::network
