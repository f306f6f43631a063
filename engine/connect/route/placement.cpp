#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/connect/route/route.hpp"

namespace arcade::connect {
namespace {

/// Each position is one that this rung solves half the time. Solving it passes that rung's stage.
constexpr std::array tested_rungs{Level::parrot, Level::giraffe, Level::tortoise, Level::fox,
                                  Level::strong};
constexpr int puzzles_to_draw_from = 8;
/// Only the first move is asked for, so in a longer puzzle a lucky one would count for too much.
constexpr int longest_tested = 6;

}  // namespace

ExerciseSet placement_test(const StudyMaterial& material, Preferences& preferences, Seed seed) {
    std::vector<const Puzzle*> puzzles;
    for (const Puzzle& puzzle : material.puzzles) {
        if (puzzle.moves <= longest_tested) {
            puzzles.push_back(&puzzle);
        }
    }
    ExerciseSet set{.title = "Find your level", .after_miss = ExerciseSet::AfterMiss::end};
    Random random(seed);
    for (const Level rung : tested_rungs) {
        std::ranges::stable_sort(puzzles, {}, [&](const Puzzle* puzzle) {
            return std::abs(puzzle->difficulty - opponent_at(rung).strength);
        });
        const auto drawn = puzzles.begin() + random.below(puzzles_to_draw_from);
        // Mirrored, so that it does not give away the column of a rated puzzle.
        set.exercises.push_back(mirrored(puzzle_exercise(**drawn)));
        puzzles.erase(drawn);
    }
    set.on_end = [&preferences](int right) {
        const Level stage =
            right == 0 ? Level::beginner : all_levels[rung_of(tested_rungs[right - 1])];
        place_player(preferences, stage);
        forget_todays_steps(preferences);
        return fmt::format("You are placed at stage {}, {}.", rung_of(stage),
                           stage_of(stage).title);
    };
    return set;
}

}  // namespace arcade::connect
