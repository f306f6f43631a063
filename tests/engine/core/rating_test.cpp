#include "engine/core/rating.hpp"

#include <array>

#include <gtest/gtest.h>

namespace arcade {
namespace {

TEST(Rating, MatchesGlickmansWorkedExample) {
    const std::array games = {RatedGame{{1400, 30}, GameResult::win},
                              RatedGame{{1550, 100}, GameResult::loss},
                              RatedGame{{1700, 300}, GameResult::loss}};
    const Rating after = after_games({1500, 200}, games);
    EXPECT_NEAR(after.value, 1464.06, 0.02);
    EXPECT_NEAR(after.deviation, 151.52, 0.02);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Rating, AFirstGameBetweenNewcomers) {
    EXPECT_EQ(after_game({}, {}, GameResult::win).rounded(), 1662);
    EXPECT_EQ(after_game({}, {}, reversed(GameResult::win)).rounded(), 1338);
    EXPECT_EQ(after_game({}, {}, reversed(GameResult::draw)).rounded(), 1500);
}

TEST(Rating, TheDeviationGrowsWithDaysAwayUpToANewcomers) {
    const Rating settled{1800, 50};
    EXPECT_EQ(after_days_away(settled, 0), settled);
    EXPECT_EQ(after_days_away(settled, -3), settled);
    // The square root of 50^2 + 100 * (0.06 * 173.7178)^2.
    EXPECT_NEAR(after_days_away(settled, 100).deviation, 115.60, 0.01);
    EXPECT_EQ(after_days_away(settled, 5000), (Rating{1800, 350}));
    EXPECT_EQ(after_games(settled, {}), after_days_away(settled, 1));
}

TEST(Rating, AGameMovesItFurtherAfterALongAbsence) {
    const Rating settled{1500, 60};
    const Rating returning = after_days_away(settled, 365);
    EXPECT_FALSE(settled.provisional());
    EXPECT_TRUE(returning.provisional());
    EXPECT_GT(after_game(returning, settled, GameResult::win).value,
              after_game(settled, settled, GameResult::win).value + 50);
}

TEST(Rating, AnUpsetRaisesTheVolatilityAndAForegoneWinChangesLittle) {
    const Rating low{400, 40};
    const Rating high{2800, 40};
    EXPECT_GT(after_game(low, high, GameResult::win).volatility, low.volatility);
    EXPECT_EQ(after_game(high, low, GameResult::win).rounded(), 2800);
    EXPECT_LE(after_game({}, {-2000, 30}, GameResult::win).deviation, 350);
}

}  // namespace
}  // namespace arcade
