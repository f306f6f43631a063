#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/level.hpp"
#include "engine/core/rating.hpp"

namespace arcade::connect {

/// Who stands on one rung of the ladder.
struct Opponent {
    std::string_view name;
    /// Also the name of its portrait.
    std::string_view species;
    /// How it plays, in a sentence or two.
    std::string_view manner;
    /// From `bench_opponent ladder 400`, with the casual level at a newcomer's 1500.
    int strength = 0;

    /// "Pip the chick".
    [[nodiscard]] std::string full_name() const;

    /// It never changes, and its deviation is about the benchmark's error.
    [[nodiscard]] Rating rating() const { return {static_cast<double>(strength), 50}; }
};

[[nodiscard]] const Opponent& opponent_at(Level level);

/// All that may be typed for it, in lower case: its name, its rung, its animal, its saved name,
/// and "pip the chick" and "rung 1", as they are shown.
[[nodiscard]] std::vector<std::string> opponent_words(Level level);
/// By any of those, in any case.
[[nodiscard]] std::optional<Level> opponent_called(std::string_view word);

}  // namespace arcade::connect
