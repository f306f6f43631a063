#include "engine/core/standings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace arcade {

void WinsAndLosses::add(const ContestGame& game, int player) {
    if (!game.winner) {
        ++draws;
    } else {
        ++(game.winner == player ? wins : losses);
    }
}

double WinsAndLosses::share() const {
    return games() == 0 ? 0.5 : points() / games();
}

Interval WinsAndLosses::share_range() const {
    constexpr double z = 1.959964;
    const double middle = points() + z * z / 2;
    const double reach = z * std::sqrt(points() * (1 - share()) + z * z / 4);
    const double whole = games() + z * z;
    return {std::max((middle - reach) / whole, 0.0), std::min((middle + reach) / whole, 1.0)};
}

std::vector<StandingsRow> standings_of(std::span<const std::string> names,
                                       std::span<const ContestGame> games) {
    std::vector<StandingsRow> rows;
    for (const std::string& name : names) {
        rows.push_back({name});
    }
    for (const ContestGame& game : games) {
        for (const int player : game.players) {
            rows[player].results.add(game, player);
        }
    }
    const auto points = [](const StandingsRow& row) { return row.results.points(); };
    std::ranges::stable_sort(rows, std::greater{}, points);
    for (int at = 1; at < std::ssize(rows); ++at) {
        rows[at].place = points(rows[at]) < points(rows[at - 1]) ? at + 1 : rows[at - 1].place;
    }
    return rows;
}

}  // namespace arcade
