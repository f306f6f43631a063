#include <set>

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/computer/estimates.hpp"
#include "engine/connect/mirror.hpp"
#include "engine/connect/notation.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

constexpr Shape eight_by_eight{4, 8, 8};

TEST(LargeBoard, TheNetworkServesFourInARowUpToTenByTenThatIsNotAlwaysSolved) {
    EXPECT_TRUE(has_estimates(eight_by_eight));
    EXPECT_TRUE(has_estimates({4, 10, 10}));
    EXPECT_FALSE(has_estimates({}));
    EXPECT_FALSE(has_estimates({4, 5, 6}));
    EXPECT_FALSE(has_estimates({4, 6, 11}));
    EXPECT_FALSE(has_estimates({5, 8, 8}));
}

TEST(LargeBoard, AMoveDependsOnlyOnTheBoardAndTheSeed) {
    Computer used;
    int turns = 0;
    Computer queued({}, [&](const std::function<void()>& search, const std::stop_token&) {
        ++turns;
        search();
    });
    for (const int moves : {6, 22, 24, 26}) {
        const Board board = unfinished_game(moves, Seed{3}, eight_by_eight);
        std::ignore = used.oracle().outcome(board, 50'000, {});
        const std::optional<Choice> fresh = Computer().choose(board, Level::perfect, Seed{7});
        EXPECT_EQ(used.choose(board, Level::perfect, Seed{7}), fresh);
        EXPECT_EQ(queued.choose(board, Level::perfect, Seed{7}), fresh);
    }
    EXPECT_EQ(turns, 4);
}

TEST(LargeBoard, AMoveThatItCallsExactHasTheBestScore) {
    Computer computer;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Board board = unfinished_game(32, Seed{seed}, eight_by_eight);
        const Choice choice = computer.choose(board, Level::perfect, Seed{seed}).value();
        Oracle& oracle = computer.oracle();
        EXPECT_TRUE(choice.exact);
        EXPECT_EQ(oracle.forecast(board, choice.column, oracle.reach(board), {}),
                  oracle.forecast(board, {}).value());
    }
    EXPECT_FALSE(computer.choose(Board(eight_by_eight), Level::perfect, {})->exact);
}

TEST(Estimates, AreAlikeForMirrorImagesAndNeverCertain) {
    const Board board = *parse_position("DDEE", eight_by_eight);
    const Chances chances = estimated_chances(board, {});
    const Chances image = estimated_chances(mirrored(board), {});
    ASSERT_EQ(chances.size(), 8U);
    for (const auto& [column, chance] : chances) {
        EXPECT_EQ(image.at(mirrored(column, eight_by_eight)), chance);
    }
    EXPECT_EQ(chances.at(Column{2}), 99) << "Three in a row, with both ends open.";
    EXPECT_EQ(estimated_chance(*parse_position("DDE", eight_by_eight), Column{7}, {}), 1);
}

Choice answer_to(Computer& computer, std::string_view first_disc, Shape shape) {
    return computer.choose_before_swap(*parse_position(first_disc, shape), Level::perfect, {})
        .value();
}

TEST(SwappingComputer, OnTheStandardBoardItOpensWithATieAndTakesOnlyTheWin) {
    Computer computer(asset("connect/book.bin"));
    std::set<char> openings;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        openings.insert(
            computer.choose_before_swap(Board(), Level::perfect, Seed{seed})->column.letter());
    }
    EXPECT_THAT(openings, testing::ElementsAre('C', 'E'));
    for (const char* const disc : {"A", "B", "C", "D", "E"}) {
        EXPECT_EQ(answer_to(computer, disc, {}).swaps, disc[0] == 'D') << disc;
    }
}

TEST(SwappingComputer, ElsewhereItTakesTheCentreAndLeavesTheEdge) {
    Computer computer;
    for (const Shape shape : {Shape{4, 7, 9}, Shape{5, 7, 9}}) {
        EXPECT_TRUE(answer_to(computer, "E", shape).swaps);
        EXPECT_FALSE(answer_to(computer, "A", shape).swaps);
        EXPECT_FALSE(answer_to(computer, "EE", shape).swaps);
        EXPECT_NE(computer.choose_before_swap(Board(shape), Level::perfect, {})->column, Column{4});
    }
}

}  // namespace
}  // namespace arcade::connect
