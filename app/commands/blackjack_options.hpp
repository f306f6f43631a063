#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/command.hpp"
#include "engine/blackjack/coach/composition.hpp"
#include "engine/blackjack/rule_table.hpp"

namespace arcade::app {

/// A command's own options, followed by those that set the casino table's rules.
[[nodiscard]] std::vector<Option> with_rules_options(std::vector<Option> options);

/// The name of one of the rules' options that was given, if any was.
[[nodiscard]] std::optional<std::string> given_rules_option(const Arguments& arguments);

// These throw UsageError.

/// The default rules, changed by the options that were given.
[[nodiscard]] blackjack::Rules rules_from(const Arguments& arguments);

/// The cards that an option lists; none if it was not given.
[[nodiscard]] std::vector<blackjack::Rank> ranks_from(const Arguments& arguments,
                                                      std::string_view option);

/// The rules' shoe without those cards.
[[nodiscard]] blackjack::Composition shoe_after(const blackjack::Rules& rules,
                                                std::span<const blackjack::Rank> seen);

}  // namespace arcade::app
