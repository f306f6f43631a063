#include "engine/connect/computer/swap_rule.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include "engine/connect/computer/estimates.hpp"
#include "engine/connect/mirror.hpp"

namespace arcade::connect {
namespace {

constexpr int nodes_for_a_first_disc = 100'000;

}  // namespace

std::optional<int> first_disc_worth(Shape shape, Column column, Oracle& oracle,
                                    const std::stop_token& stop) {
    const Board empty(shape);
    std::optional<int> worth;
    if (has_estimates(shape)) {
        oracle.in_one_turn(
            [&] { worth = estimated_value(empty, column, nodes_for_a_first_disc, stop); }, stop);
    } else if (const std::optional<Forecast> end =
                   can_play_perfectly(shape)
                       ? oracle.forecast(empty, column, oracle.reach(empty), stop)
                       : std::nullopt) {
        worth = score_of(empty, *end);
    } else {
        // The middle half of the columns counts as better than even.
        worth = shape.columns - 2 * std::abs(2 * column.index + 1 - shape.columns);
    }
    return stop.stop_requested() ? std::nullopt : worth;
}

std::optional<Column> even_first_disc(Shape shape, Oracle& oracle, Random& random,
                                      const std::stop_token& stop) {
    std::map<int, std::vector<Column>> by_distance;
    for (Column column; column <= mirrored(column, shape); ++column.index) {
        const std::optional<int> worth = first_disc_worth(shape, column, oracle, stop);
        if (!worth) {
            return std::nullopt;
        }
        by_distance[std::abs(*worth)].push_back(column);
    }
    const Column column = random.pick(by_distance.begin()->second);
    return random.chance(50) ? column : mirrored(column, shape);
}

}  // namespace arcade::connect
