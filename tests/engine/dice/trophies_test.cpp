#include "engine/dice/trophies.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

namespace arcade::dice {
namespace {

/// Looks at each roll beforehand, in order to win it (w) or lose it (l), and then cashes out.
std::vector<std::string_view> trophies_after(std::string_view results) {
    Game game({}, Seed{1});
    for (const char result : results) {
        for (const Call call : all_calls) {
            Game tried = game;
            if (tried.play({Money::dollars(1), call}) &&
                (tried.pool() > game.pool()) == (result == 'w')) {
                game = tried;
                break;
            }
        }
    }
    EXPECT_TRUE(game.play(Move::cash_out()));
    std::vector<std::string_view> ids;
    for (const Trophy& trophy : trophies_earned(game)) {
        ids.push_back(trophy.id);
    }
    return ids;
}

TEST(DiceTrophies, FollowTheRunOfResults) {
    using Ids = std::vector<std::string_view>;
    EXPECT_EQ(trophies_after("llllll"), Ids{});
    EXPECT_EQ(trophies_after("lll" + std::string(40, 'w')),
              (Ids{"lucky-seven", "full-set", "hot-hand", "comeback"}));
    EXPECT_EQ(std::ranges::count(trophies_after("wwwlwwwllwww"), "hot-hand"), 0);
    EXPECT_EQ(std::ranges::count(trophies_after("wwwlwwwllwww"), "comeback"), 0);
}

}  // namespace
}  // namespace arcade::dice
