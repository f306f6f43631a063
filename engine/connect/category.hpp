#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "engine/connect/level.hpp"

namespace arcade::connect {

/// What a game's statistics are grouped under.
struct Category {
    /// Empty between two people.
    std::optional<Level> level;
    bool other_board = false;

    /// "casual", "two players", "strong, other boards".
    [[nodiscard]] std::string name() const {
        return std::string(level ? name_of(*level) : "two players") +
               (other_board ? ", other boards" : "");
    }

    [[nodiscard]] static Category named(std::string_view name) {
        const std::size_t comma = name.find(',');
        return {level_named(name.substr(0, comma)), comma != std::string_view::npos};
    }

    /// The classic board first; on each, the levels from the weakest up and then two people.
    std::strong_ordering operator<=>(const Category& other) const {
        return std::tuple(other_board, !level, level) <=>
               std::tuple(other.other_board, !other.level, other.level);
    }
    bool operator==(const Category&) const = default;
};

}  // namespace arcade::connect
