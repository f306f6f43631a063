#pragma once

#include <array>
#include <limits>
#include <utility>

#include "engine/blackjack/rules.hpp"

namespace arcade::blackjack {

inline constexpr double value_of_surrender = -0.5;

[[nodiscard]] constexpr double value_of_blackjack(const Rules& rules) {
    return static_cast<double>(rules.pays.to) / rules.pays.per;
}

/// What each legal action wins on average, for each unit of the hand's bet.
class ActionValues {
public:
    [[nodiscard]] constexpr bool has(Action action) const { return (*this)[action] != illegal; }

    /// Minus infinity for an action that is not legal.
    [[nodiscard]] constexpr double operator[](Action action) const {
        return values_[static_cast<int>(action)];
    }

    constexpr void set(Action action, double value) { values_[static_cast<int>(action)] = value; }
    constexpr void remove(Action action) { set(action, illegal); }

    /// Without those that the hand may not play.
    [[nodiscard]] ActionValues legal(const Rules& rules, const Turn& turn) const {
        ActionValues left = *this;
        for (const Action action : all_actions) {
            if (!allows(rules, turn, action)) {
                left.remove(action);
            }
        }
        return left;
    }

    /// Of actions that differ only by rounding, the one that stakes and draws the least.
    [[nodiscard]] constexpr std::pair<Action, double> best_with_value() const {
        Action best = Action::stand;
        double most = (*this)[best];
#pragma GCC unroll 4
        for (const Action action :
             {Action::hit, Action::surrender, Action::double_down, Action::split}) {
            if (has(action) && (*this)[action] > most + rounding) {
                best = action;
                most = (*this)[action];
            }
        }
        return {best, most};
    }

    [[nodiscard]] constexpr Action best() const { return best_with_value().first; }
    [[nodiscard]] constexpr double best_value() const { return best_with_value().second; }

    /// How much less a legal action wins than the best: exactly 0 if it is as good.
    [[nodiscard]] constexpr double cost_of(Action action) const {
        const double cost = best_value() - (*this)[action];
        return cost > rounding ? cost : 0;
    }

    [[nodiscard]] constexpr ActionValues operator+(double more) const {
        ActionValues result = *this;
        for (double& value : result.values_) {
            value += more;
        }
        return result;
    }

    /// The divisor is positive.
    [[nodiscard]] constexpr ActionValues operator/(double divisor) const {
        ActionValues result = *this;
        for (double& value : result.values_) {
            value /= divisor;
        }
        return result;
    }

    bool operator==(const ActionValues&) const = default;

private:
    static constexpr double illegal = -std::numeric_limits<double>::infinity();
    static constexpr double rounding = 1e-13;

    std::array<double, all_actions.size()> values_{illegal, illegal, illegal, illegal, illegal};
};

}  // namespace arcade::blackjack
