#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/blackjack/rules.hpp"
#include "engine/core/money.hpp"

namespace arcade::blackjack {

/// What the coach made of a move. It is saved with the move, so that statistics never have to be
/// computed again, and it has no bearing on play. Values are in millionths of the round's bet.
struct Note {
    static constexpr int whole_bet = 1'000'000;

    /// On a bet: the round's expectation with best play.
    int expectation = 0;
    /// On a decision: how much less it was worth than the best. Any cost makes it a mistake.
    int cost = 0;
    /// On an action: the best one.
    Action best = Action::hit;

    bool operator==(const Note&) const = default;
};

struct CasinoMove {
    enum class Kind { bet, insure, decline_insurance, act, cash_out };

    Kind kind = Kind::cash_out;
    Money amount;
    Action action = Action::hit;
    std::optional<Note> note;

    [[nodiscard]] static CasinoMove bet(Money amount) { return {Kind::bet, amount}; }
    [[nodiscard]] static CasinoMove insurance(bool take) {
        return {take ? Kind::insure : Kind::decline_insurance};
    }
    [[nodiscard]] static CasinoMove act(Action action) { return {Kind::act, {}, action}; }
    [[nodiscard]] static CasinoMove cash_out() { return {}; }

    bool operator==(const CasinoMove&) const = default;
};

/// B and the cents for a bet, Y or N to insurance, an action's letter, or C to cash out. A note
/// follows a tilde: "B1000~-4029", "Y~76923", "H~S5120" (stand was best, by 0.00512 of the bet).
[[nodiscard]] std::string to_word(const CasinoMove& move);
[[nodiscard]] Result<CasinoMove> parse_casino_move(std::string_view word);

}  // namespace arcade::blackjack
