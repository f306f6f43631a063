#include "engine/blackjack/coach/estimate.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/coach/split.hpp"

namespace arcade::blackjack {
namespace {

/// With so few cards the estimate is poor, and the exact figure is quick.
constexpr int most_cards_solved_exactly = cards_in_deck / 2;

/// How the dealer's hand ends, with chances as Dealer counts them.
struct DealerOdds {
    std::array<double, standing_totals> stands{};
    double no_blackjack = 0;
    double late_blackjack = 0;

    [[nodiscard]] double value_of_standing(int total) const {
        double loses = late_blackjack;
        for (int his = best_total; his > std::max(total, dealers_least - 1); --his) {
            loses += stands[his - dealers_least];
        }
        const double ties = total < dealers_least ? 0 : stands[total - dealers_least];
        return no_blackjack - 2 * loses - ties;
    }
};

/// Best play against one up card, with every card drawn at the shoe's present odds.
class FixedOdds {
public:
    FixedOdds(const Rules& rules, const Composition& shoe, int up) : rules_(rules), shoe_(shoe) {
        // The chance of each of the dealer's totals, by its hard total and whether it has an ace.
        std::array<std::array<double, 2>, best_total + 11> reached{};
        for (const int hole : all_values) {
            const Total total = Total{}.plus(up).plus(hole);
            (total.best() == best_total ? blackjack_
                                        : reached[total.hard][total.has_ace ? 1 : 0]) +=
                shoe.chance(hole);
        }
        for (int state = 0; state < 2 * (best_total + 1); ++state) {
            const Total total{state / 2, state % 2 == 1};
            const double chance = reached[state / 2][state % 2];
            if (!rules.dealer_hits(total)) {
                dealer_.stands[total.best() - dealers_least] += chance;
                continue;
            }
            for (const int value : all_values) {
                const Total next = total.plus(value);
                reached[next.hard][next.has_ace ? 1 : 0] += chance * shoe.chance(value);
            }
        }
        dealer_.late_blackjack = rules.hole_card ? 0 : std::exchange(blackjack_, 0);
        dealer_.no_blackjack = 1 - blackjack_;
    }

    [[nodiscard]] double opening(const Turn& turn) {
        if (turn.cards < 2) {
            return after_a_card(turn, [this](const Turn& next) { return opening(next); });
        }
        if (turn.blackjack()) {
            return (1 - blackjack_ - dealer_.late_blackjack) * value_of_blackjack(rules_);
        }
        const bool may_split = allows(rules_, turn, Action::split);
        return std::max(played(turn), may_split ? split(turn) : played(turn)) - blackjack_;
    }

private:
    template <class Worth>
    [[nodiscard]] double after_a_card(const Turn& turn, Worth worth) const {
        double sum = 0;
        for (const int value : all_values) {
            const Turn next = turn.after_card(value);
            sum += shoe_.chance(value) * (next.total.bust() ? -dealer_.no_blackjack : worth(next));
        }
        return sum;
    }

    double played(const Turn& turn) {
        const auto standing = [this](const Turn& one) {
            return dealer_.value_of_standing(one.total.best());
        };
        double best = standing(turn);
        if (allows(rules_, turn, Action::hit)) {
            std::optional<double>& known = hitting_[turn.total.hard][turn.total.has_ace ? 1 : 0];
            if (!known) {
                known = after_a_card(turn, [this](const Turn& next) { return played(next); });
            }
            best = std::max(best, *known);
        }
        if (allows(rules_, turn, Action::double_down)) {
            best = std::max(best, 2 * after_a_card(turn, standing));
        }
        const bool may_surrender = allows(rules_, turn, Action::surrender);
        return may_surrender ? std::max(best, value_of_surrender *
                                                  (dealer_.no_blackjack + dealer_.late_blackjack))
                             : best;
    }

    /// Each half may be split once more, which is near enough.
    double split(const Turn& pair) {
        const Turn half = pair.after_split();
        const double one = after_a_card(half, [this](const Turn& next) { return played(next); });
        const double resplit = std::max(0.0, 2 * one - played(half.after_card(pair.first)));
        return 2 *
               (one + (resplits_after(rules_, pair) > 0 ? shoe_.chance(pair.first) * resplit : 0));
    }

    Rules rules_;
    Composition shoe_;
    DealerOdds dealer_;
    /// That the peek finds one.
    double blackjack_ = 0;
    std::array<std::array<std::optional<double>, 2>, best_total> hitting_;
};

double at_fixed_odds(const Rules& rules, const Composition& shoe) {
    double sum = 0;
    for (const int up : all_values) {
        sum += shoe.chance(up) * FixedOdds(rules, shoe, up).opening({});
    }
    return sum;
}

}  // namespace

EdgeEstimator::EdgeEstimator(const Rules& rules, double full_shoe) : rules_(rules) {
    const Composition full = Composition::of_decks(rules.decks);
    effect_of_dealing_ = (full_shoe - at_fixed_odds(rules, full)) * full.size();
}

double EdgeEstimator::operator()(const Composition& shoe) const {
    if (shoe.size() <= most_cards_solved_exactly) {
        return round_expectation(rules_, shoe).value();
    }
    return at_fixed_odds(rules_, shoe) + effect_of_dealing_ / shoe.size();
}

}  // namespace arcade::blackjack
