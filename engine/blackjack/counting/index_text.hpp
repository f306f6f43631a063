#pragma once

#include <string>
#include <string_view>

#include "engine/blackjack/counting/indices.hpp"

// Indices in words, for every front end.

namespace arcade::blackjack {

/// "hard 16", "8,8" or "insurance".
[[nodiscard]] std::string hand_name(const Index& index);
/// "2" to "10", or "A".
[[nodiscard]] std::string_view up_card_of(const Index& index);
/// "hard 16 v 10" or "insurance".
[[nodiscard]] std::string to_string(const Index& index);
/// One of its two plays: an action's name, or "take" or "decline".
[[nodiscard]] std::string_view play_name(const Index& index, Action play);

/// "stand from +4 up, else hit"; or where the chart has another play, "without surrender, stand
/// from 0 up".
[[nodiscard]] std::string advice_of(const Index& index, const Chart& chart);

/// How a system counts a shoe, in a sentence or two: its tags, and what indices are compared with.
[[nodiscard]] std::string how_to_count(const CountingSystem& system, int decks);

/// A heading, and a row for each with what it is worth.
[[nodiscard]] std::string indices_as_table(const Indices& indices);

/// A sentence for each, for those who listen.
[[nodiscard]] std::string indices_in_words(const Indices& indices);

/// The chart with the indices in its cells, and its key.
[[nodiscard]] std::string chart_as_grid(const Indices& indices);
[[nodiscard]] std::string chart_in_words(const Indices& indices);

}  // namespace arcade::blackjack
