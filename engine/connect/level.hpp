#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace arcade::connect {

enum class Level { beginner, casual, strong, perfect };

inline constexpr std::array all_levels = {Level::beginner, Level::casual, Level::strong,
                                          Level::perfect};

[[nodiscard]] constexpr std::string_view name_of(Level level) {
    constexpr std::array<std::string_view, 4> names = {"beginner", "casual", "strong", "perfect"};
    return names[static_cast<int>(level)];
}

[[nodiscard]] constexpr std::optional<Level> level_named(std::string_view name) {
    for (const Level level : all_levels) {
        if (name_of(level) == name) {
            return level;
        }
    }
    return std::nullopt;
}

}  // namespace arcade::connect
