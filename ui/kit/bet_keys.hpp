#pragma once

#include <functional>

#include "ui/kit/amount_entry.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// The keys that set a bet, which are the same at every table.
struct BetKeys {
    Binding arrows;
    Binding digits;
};

/// The entry outlives the bindings. `changed` is called after each key.
[[nodiscard]] BetKeys bet_keys(
    AmountEntry& bet, Money pool, const std::function<void()>& changed = [] {});

}  // namespace arcade::kit
