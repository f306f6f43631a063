#pragma once

#include <optional>
#include <string>

#include "engine/connect/level.hpp"
#include "engine/core/record.hpp"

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

    [[nodiscard]] Fields encode() const {
        return {{"board", other_board ? "other" : "classic"},
                {"vs", std::string(level ? name_of(*level) : "human")}};
    }

    [[nodiscard]] static Category decode(const Fields& fields) {
        return {level_named(lookup(fields, "vs")), lookup(fields, "board") == "other"};
    }

    /// The classic board first; on each, the levels from the weakest up and then two people.
    [[nodiscard]] int rank() const {
        constexpr int levels = all_levels.size();
        return (other_board ? levels + 1 : 0) + (level ? static_cast<int>(*level) - levels : 0);
    }
};

}  // namespace arcade::connect
