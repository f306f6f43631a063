#include "engine/core/standings.hpp"

#include <gtest/gtest.h>

namespace arcade {
namespace {

TEST(Standings, RankByPointsAndShareEqualPlaces) {
    const std::vector<std::string> names{"ada", "bo", "cy", "di"};
    const std::vector<ContestGame> games{{.players = {0, 1}, .winner = 1},
                                         {.players = {2, 0}, .winner = 2},
                                         {.players = {1, 2}},
                                         {.players = {3, 0}}};
    std::vector<std::tuple<std::string, int, double, int, int, int>> rows;
    for (const auto& [name, place, results] : standings_of(names, games)) {
        rows.emplace_back(name, place, results.points(), results.wins, results.draws,
                          results.losses);
    }
    EXPECT_EQ(rows, (decltype(rows){{"bo", 1, 1.5, 1, 1, 0},
                                    {"cy", 1, 1.5, 1, 1, 0},
                                    {"ada", 3, 0.5, 0, 1, 2},
                                    {"di", 3, 0.5, 0, 1, 0}}));
}

TEST(Standings, GiveWilsonsInterval) {
    const Interval usual = WinsAndLosses{.wins = 81, .losses = 182}.share_range();
    EXPECT_NEAR(usual.low, 0.2553, 0.0001);
    EXPECT_NEAR(usual.high, 0.3662, 0.0001);
    const Interval no_wins = WinsAndLosses{.losses = 20}.share_range();
    EXPECT_NEAR(no_wins.low, 0, 1e-12);
    EXPECT_NEAR(no_wins.high, 0.1611, 0.0001);
    EXPECT_NEAR(WinsAndLosses{}.share_range().high, 1, 1e-12);
}

}  // namespace
}  // namespace arcade
