#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/all_rules.hpp"

// Rules as players write them: "6D H17 DAS LS RSA".

namespace arcade::blackjack {

/// The decks, the soft 17 and doubling after a split, then whatever else is not the default, but
/// for the table's limits. `parse_rules` reads it back.
[[nodiscard]] std::string shorthand(const Rules& rules);

/// Both ways: "6D S17 DAS: 6 decks, dealer stands on soft 17, pays 3:2."
[[nodiscard]] std::string rules_heading(const Rules& rules);

/// One rule's value, and how the player asked for it.
struct WrittenRule {
    const Rule* rule = nullptr;
    /// As the rule takes it.
    std::string value;
    /// "H17", or "--soft17 hit".
    std::string written;

    [[nodiscard]] bool is_option() const { return written.starts_with("--"); }
};

/// Words in any case and order, short or spelt out. The first that is not known is refused.
[[nodiscard]] Result<std::vector<WrittenRule>> read_rules(std::string_view text);

/// `base` with those changes. Two that clash are refused.
[[nodiscard]] Result<Rules> with_rules(Rules base, const std::vector<WrittenRule>& changes);

[[nodiscard]] Result<Rules> parse_rules(std::string_view text, const Rules& base = {});

}  // namespace arcade::blackjack
