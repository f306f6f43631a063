#pragma once

#include <array>
#include <compare>
#include <map>
#include <optional>

#include "engine/blackjack/coach/action_values.hpp"
#include "engine/blackjack/situation.hpp"

namespace arcade::blackjack {

/// Curves are fitted to shoes up to this rich and this poor.
inline constexpr double greatest_richness = 1.15;

/// What a value is a sum of multiples of: 1; the richness, its square and its cube, which go
/// straight on beyond what is fitted; and the square of its spread, which grows with the depth.
using Terms = std::array<double, 5>;
[[nodiscard]] Terms terms_of(double richness, double spread);

/// What each legal action wins on average in some hands, by the richness of the unseen cards.
struct Curves {
    /// The share of rounds in which such a hand is played.
    double frequency = 0;
    /// How much richer the cards on the table then leave the shoe, as `Richness::shift_of` says.
    int shift = 0;
    /// The multiples of the terms, by action.
    std::array<std::optional<Terms>, all_actions.size()> multiples;

    [[nodiscard]] ActionValues at(const Terms& terms) const;
};

/// The hands of one cell that have two cards, or those that have more.
struct Hands {
    Situation cell;
    bool opening = true;

    auto operator<=>(const Hands&) const = default;
};

/// Every cell of a chart has opening hands.
using AllCurves = std::map<Hands, Curves>;

}  // namespace arcade::blackjack
