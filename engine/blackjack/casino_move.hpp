#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/blackjack/rules.hpp"
#include "engine/core/money.hpp"

namespace arcade::blackjack {

/// The way of playing that the player is learning, and is judged by.
enum class Method { chart, hi_lo, perfect, other_count };

inline constexpr std::array all_methods = {Method::chart, Method::hi_lo, Method::perfect,
                                           Method::other_count};

[[nodiscard]] constexpr bool is_a_count(Method method) {
    return method == Method::hi_lo || method == Method::other_count;
}

/// "chart", "hi-lo", "perfect", "other-count".
[[nodiscard]] std::string_view name_of(Method method);

/// A decision judged by the player's method, or a bet judged by their ramp.
struct Grade {
    /// A missed departure is an error where the method differs from the chart. It is no habit.
    enum class Verdict { right, wrong, missed_departure };
    /// What the amount was worked out for. Earlier releases did not say.
    enum class Basis { unstated, full_shoe, true_count, running_count };

    Method method = Method::chart;
    Verdict verdict = Verdict::right;
    /// On an action: the method's.
    Action play = Action::hit;
    /// On a decision: what the error gave away, in millionths of the bet. On a bet: the ramp's bet
    /// in cents.
    std::int64_t amount = 0;
    /// The true count, unless the basis is a running count.
    int count = 0;
    Basis basis = Basis::unstated;

    bool operator==(const Grade&) const = default;
};

/// A move measured against perfect play. It is saved with the move, so that statistics never have
/// to be computed again, and it has no bearing on play. Values are in millionths of the round's
/// bet.
struct Note {
    static constexpr int whole_bet = 1'000'000;

    /// On a bet: the round's expectation with best play.
    int expectation = 0;
    /// On a decision: how much less it was worth than the best.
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
    /// Only with a note. The first release saved none.
    std::optional<Grade> grade;
    /// The answer was showing.
    bool assisted = false;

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
/// A grade follows another, as "H~S5120~chart,right,H,0,-1", with any basis last, and "!" ends an
/// assisted move.
[[nodiscard]] std::string to_word(const CasinoMove& move);
[[nodiscard]] Result<CasinoMove> parse_casino_move(std::string_view word);

}  // namespace arcade::blackjack
