#pragma once

#include <string>
#include <vector>

#include "engine/hosted/tournament/standings.hpp"

// A tournament's tables in words, for line mode.

namespace arcade::tournament {

using Sentences = std::vector<std::string>;

[[nodiscard]] Sentences standings_in_words(const Tournament& tournament);
/// The cross-table, or the bracket.
[[nodiscard]] Sentences table_in_words(const Tournament& tournament);
/// With their numbers.
[[nodiscard]] Sentences games_in_words(const Tournament& tournament,
                                       const std::vector<Game>& games);
[[nodiscard]] Sentences podium_in_words(const Tournament& tournament);
[[nodiscard]] Sentences log_in_words(const Tournament& tournament);

/// ", round 2 of 3". Nothing in a round robin, where a game's number says it all.
[[nodiscard]] std::string round_after_number(const Tournament& tournament, const Game& game);

}  // namespace arcade::tournament
