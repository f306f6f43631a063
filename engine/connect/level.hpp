#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace arcade::connect {

/// The computer opponents, from the lowest rung of the ladder to the highest.
enum class Level { beginner, parrot, crab, giraffe, casual, tortoise, fox, strong, robot, perfect };

inline constexpr std::array all_levels = {
    Level::beginner, Level::parrot, Level::crab,   Level::giraffe, Level::casual,
    Level::tortoise, Level::fox,    Level::strong, Level::robot,   Level::perfect};

/// From 1 to 10.
[[nodiscard]] constexpr int rung_of(Level level) {
    return static_cast<int>(level) + 1;
}

/// As it is saved, and as JSON has it. Players see the opponent's name instead.
[[nodiscard]] constexpr std::string_view name_of(Level level) {
    constexpr std::array<std::string_view, all_levels.size()> names = {
        "beginner", "parrot", "crab",   "giraffe", "casual",
        "tortoise", "fox",    "strong", "robot",   "perfect"};
    return names[static_cast<int>(level)];
}

/// By the name that is saved.
[[nodiscard]] inline std::optional<Level> level_named(std::string_view name) {
    for (const Level level : all_levels) {
        if (name_of(level) == name) {
            return level;
        }
    }
    return std::nullopt;
}

}  // namespace arcade::connect
