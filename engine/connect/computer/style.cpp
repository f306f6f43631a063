#include "engine/connect/computer/style.hpp"

#include <array>

namespace arcade::connect {
namespace {

struct Style {
    SearchSettings at_best;
    // Lapses, each as a percentage of moves.
    int hasty = 0;
    int misses_rows = 0;
    int misses_columns = 0;
    int misses_diagonals = 0;
    /// For this many moves of a game on 7x6 it plays as the perfect level does.
    int book_moves = 0;
};

using enum Habit::Kind;

// Any change here needs `bench_opponent ladder 400`, and the ratings in opponent.cpp that it gives.
constexpr std::array<Style, all_levels.size()> styles{{
    // beginner
    {.at_best = {.depth = 0, .nodes = 1'000, .noise = 50},
     .misses_rows = 50,
     .misses_columns = 50,
     .misses_diagonals = 90},
    // parrot
    {.at_best = {.depth = 0, .nodes = 1'000, .noise = 18, .habit = {copying, 14}},
     .misses_rows = 15,
     .misses_columns = 5,
     .misses_diagonals = 60},
    // crab
    {.at_best = {.depth = 1, .nodes = 1'000, .noise = 14, .habit = {spreading, 60}},
     .misses_columns = 22,
     .misses_diagonals = 32},
    // giraffe
    {.at_best = {.depth = 2, .nodes = 5'000, .noise = 12, .habit = {climbing, 75}},
     .hasty = 25,
     .misses_rows = 4,
     .misses_diagonals = 20},
    // casual
    {.at_best = {.depth = 3, .nodes = 20'000, .noise = 12}, .hasty = 25, .misses_diagonals = 12},
    // tortoise
    {.at_best = {.depth = 6, .nodes = 20'000, .noise = 4, .caution = 150},
     .hasty = 10,
     .misses_diagonals = 12},
    // fox
    {.at_best = {.depth = 7, .nodes = 30'000, .noise = 4, .caution = 50}},
    // strong
    {.at_best = {.depth = any_depth, .nodes = 100'000, .noise = 4}},
    // robot
    {.at_best = {.depth = any_depth, .nodes = 150'000, .noise = 2}, .book_moves = 7},
    // perfect
    {.at_best = {.depth = any_depth, .nodes = 1'000'000, .noise = 1}},
}};

}  // namespace

SearchSettings search_settings(Level level, Random& random) {
    const Style& style = styles[static_cast<int>(level)];
    SearchSettings settings = style.at_best;
    if (random.chance(style.hasty)) {
        settings.depth = 1;
    }
    settings.directions = {.across = !random.chance(style.misses_rows),
                           .down = !random.chance(style.misses_columns),
                           .diagonals = !random.chance(style.misses_diagonals)};
    return settings;
}

bool uses_solver(Level level, const Board& board) {
    const int known = styles[static_cast<int>(level)].book_moves;
    return level == Level::perfect || (board.shape() == Shape{} && board.move_count() < known);
}

}  // namespace arcade::connect
