#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/command.hpp"
#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/coach/composition.hpp"

namespace arcade::app {

/// "a|b|c", for an option's choices.
template <class Items, class Name>
[[nodiscard]] std::string choices_of(const Items& items, Name name) {
    std::string choices;
    for (const auto& item : items) {
        choices.append(choices.empty() ? "" : "|").append(std::invoke(name, item));
    }
    return choices;
}

/// A command's own options, followed by those that set the rules within that scope. Bare words
/// are rules too, unless the command has another use for them.
[[nodiscard]] std::vector<Option> with_rules_options(
    std::vector<Option> options, blackjack::Rule::Scope scope = blackjack::Rule::Scope::round);

/// Says the rules as players write them, at a terminal only: what a script reads stays the same.
void show_shorthand(const blackjack::Rules& rules, const Streams& streams);

/// The members `rules` and `shorthand` of a JSON object.
[[nodiscard]] std::string rules_as_json(const blackjack::Rules& rules);

// These throw UsageError.

/// The default rules or a preset, changed by the words and options that were given.
[[nodiscard]] blackjack::Rules rules_from(const Arguments& arguments);

/// The cards that an option lists; none if it was not given.
[[nodiscard]] std::vector<blackjack::Rank> ranks_from(const Arguments& arguments,
                                                      std::string_view option);

/// The rules' shoe without those cards.
[[nodiscard]] blackjack::Composition shoe_after(const blackjack::Rules& rules,
                                                std::span<const blackjack::Rank> seen);

}  // namespace arcade::app
