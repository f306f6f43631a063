#pragma once

#include <functional>

#include "ui/kit/amount_entry.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// Adds the keys that set a bet to a table that starts with its arrows and Enter. The entry
/// outlives the bindings. `changed`, if given, is called after each key.
void add_bet_keys(std::vector<Binding>& table, AmountEntry& bet, Money pool,
                  const std::function<void()>& changed = {});

}  // namespace arcade::kit
