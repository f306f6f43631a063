#pragma once

#include <optional>

#include "engine/blackjack/counting/curves.hpp"
#include "engine/blackjack/counting/system.hpp"
#include "engine/core/archive.hpp"

// The curves of the last few tables and systems are kept among the player's preferences.

namespace arcade::blackjack {

/// To the places that are kept, so that indices are the same whether or not they were recalled.
[[nodiscard]] AllCurves rounded(const AllCurves& curves);

/// Nothing if none are kept, or if what is kept is damaged.
[[nodiscard]] std::optional<AllCurves> recall_curves(Preferences& preferences, const Rules& rules,
                                                     const CountingSystem& system);

void remember_curves(Preferences& preferences, const Rules& rules, const CountingSystem& system,
                     const AllCurves& curves);

}  // namespace arcade::blackjack
