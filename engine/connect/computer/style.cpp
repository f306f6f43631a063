#include "engine/connect/computer/style.hpp"

#include <array>

namespace arcade::connect {
namespace {

struct Style {
    Attention at_best;
    // Lapses, each as a percentage of moves.
    int hasty = 0;
    int misses_straights = 0;
    int misses_diagonals = 0;
};

constexpr std::array<Style, all_levels.size()> styles{{
    {.at_best = {.depth = 0, .nodes = 1'000, .whim = 50},
     .misses_straights = 50,
     .misses_diagonals = 90},
    {.at_best = {.depth = 3, .nodes = 20'000, .whim = 12}, .hasty = 25, .misses_diagonals = 12},
    {.at_best = {.depth = any_depth, .nodes = 100'000, .whim = 4}},
    {.at_best = {.depth = any_depth, .nodes = 1'000'000, .whim = 1}},
}};

}  // namespace

Attention attention_of(Level level, Random& random) {
    const Style& style = styles[static_cast<int>(level)];
    Attention attention = style.at_best;
    if (random.chance(style.hasty)) {
        attention.depth = 1;
    }
    attention.sight = {.across = !random.chance(style.misses_straights),
                       .down = !random.chance(style.misses_straights),
                       .diagonals = !random.chance(style.misses_diagonals)};
    return attention;
}

}  // namespace arcade::connect
