#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/shoe.hpp"
#include "engine/blackjack/situation.hpp"

namespace arcade::blackjack {

/// One question of any drill. Every answer is a whole number: an Action, 1 or 0 for yes or no, or
/// a count.
struct DrillQuestion {
    enum class Kind { action, yes_or_no, count };

    Kind kind = Kind::count;
    std::string prompt;
    /// Shown beside the question, if there is one.
    std::string note;
    /// No cards if it is about none.
    Hand hand;
    Card up;
    std::optional<Tray> tray;
    /// The rules that say which actions are answers.
    Rules rules;
    /// The right answers run from one to the other.
    int least = 0;
    int most = 0;
    /// The one of them that the explanation gives, if there are several.
    std::optional<int> explained;
    /// Whether a count is in half points.
    bool in_halves = false;
    /// Plays that are better still, though the player is not learning them.
    std::vector<int> better;
    /// What follows "Right:" or "No:".
    std::string explanation;
    /// More about the answer, in parts that may be left off the end.
    std::vector<std::string> details;

    [[nodiscard]] bool is_right(int answer) const;
    /// "No: hit on soft 18 v 9."
    [[nodiscard]] std::string feedback(int answer) const;
};

/// "3", "+3", "-2"; or in half points, which "2.5" may then be too.
[[nodiscard]] Result<int> parse_count(std::string_view text, bool in_halves = false);
/// What to type.
[[nodiscard]] std::string_view count_hint(bool in_halves);

}  // namespace arcade::blackjack
