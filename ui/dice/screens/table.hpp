#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/dice/game.hpp"
#include "ui/dice/screens/dice_art.hpp"
#include "ui/kit/chart.hpp"

namespace arcade::dice {

struct Table {
    Money first_pool;
    /// The last of them is on the cloth.
    std::span<const Round> rounds;
    kit::Millis since_throw = roll_time;
    /// Empty where there is no bet to show.
    std::optional<Call> call;
    std::string bet;
    /// The result box takes the place of the calls.
    bool closed = false;
    /// News of a trophy, shown under the result.
    std::string news;

    [[nodiscard]] bool rolling() const { return since_throw < roll_time; }
    /// The rounds whose result may be shown: not the last while its dice still move.
    [[nodiscard]] std::span<const Round> settled() const {
        return rounds.first(rounds.size() - (rolling() ? 1 : 0));
    }
    [[nodiscard]] Money pool() const {
        return settled().empty() ? first_pool : settled().back().pool_after;
    }
};

void draw_table(kit::Canvas& canvas, kit::Rect area, const Table& table);

/// The roll, and what it did to the bet.
void draw_result(kit::Canvas& canvas, kit::Rect row, const Round& round);

/// The pool before the first round, and after each.
[[nodiscard]] kit::Series pool_series(Money first_pool, std::span<const Round> rounds);

/// Where a banner can lie without hiding the dice or their result.
[[nodiscard]] kit::Rect banner_place(kit::Rect area);

/// Where a box can lie without hiding the dice or their result.
[[nodiscard]] kit::Rect place_below_dice(kit::Rect area, kit::Size box);

}  // namespace arcade::dice
