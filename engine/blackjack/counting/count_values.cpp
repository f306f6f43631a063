#include "engine/blackjack/counting/count_values.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace arcade::blackjack {
namespace {

/// Those of a table that deals less would know nothing of the counts beyond the first few.
constexpr int least_penetration = 50;
constexpr int most_penetration = 85;

}  // namespace

CountValues::CountValues(Chart chart, const CountingSystem& system, AllCurves curves)
    : chart_(std::move(chart)),
      system_(system),
      richness_(system, chart_.rules().decks),
      curves_(std::move(curves)),
      range_(system.range(chart_.rules().decks)) {
    const int penetration =
        std::clamp(chart_.rules().penetration, least_penetration, most_penetration);
    for (const auto& [count, richness, cards, chance] : richness_.occasions(penetration)) {
        Averages& sums = by_count_[count];
        sums.chance += chance;
        std::ranges::transform(
            sums.terms, terms_of(richness, richness_.spread(cards)), sums.terms.begin(),
            [weight = chance](double sum, double term) { return sum + weight * term; });
    }
    for (auto& [count, averages] : by_count_) {
        for (double& term : averages.terms) {
            term /= averages.chance;
        }
    }
    const auto is_beyond = [&](int count) {
        return std::abs(at(count).richness()) > 1.25 * greatest_richness;
    };
    while (range_.lowest < range_.highest && is_beyond(range_.lowest - 1)) {
        ++range_.lowest;
    }
    while (range_.lowest < range_.highest && is_beyond(range_.highest)) {
        --range_.highest;
    }
}

const CountValues::Averages& CountValues::at(int count) const {
    const auto above = by_count_.upper_bound(count);
    return (above == by_count_.begin() ? above : std::prev(above))->second;
}

ByValue CountValues::shares(int count) const {
    return richness_.usual_shares(Composition::of_decks(1), at(count).richness());
}

ActionValues CountValues::of(const Turn& turn, int up, int count) const {
    const Situation cell = situation_of(chart_.rules(), turn, up);
    const auto later = turn.cards > 2 ? curves_.find({cell, false}) : curves_.end();
    return (later == curves_.end() ? opening(cell, count) : later->second.at(at(count).terms))
        .legal(chart_.rules(), turn);
}

ActionValues CountValues::opening(const Situation& cell, int count) const {
    return curves_.at({cell}).at(at(count).terms);
}

ActionValues CountValues::hit_or_stand(const Situation& cell, int count) const {
    const ActionValues first = opening(cell, count);
    const auto found = curves_.find({cell, false});
    const ActionValues later = found == curves_.end() ? first : found->second.at(at(count).terms);
    const double share = frequency({cell}) / (frequency({cell}) + frequency({cell, false}));
    ActionValues values;
    for (const Action action : {Action::hit, Action::stand}) {
        values.set(action, std::lerp(later[action], first[action], share));
    }
    return values;
}

double CountValues::insurance(int count) const {
    const Composition pool = Composition::of_decks(chart_.rules().decks).without(1);
    return 3 * richness_.usual_shares(pool, at(count).richness()).back() - 1;
}

/// More decks vary less. Beyond the shoes that were fitted, the curves are soon only a guess.
double CountValues::doubt(int count, bool of_a_split) const {
    const double with_one_deck = of_a_split ? 0.03 : 0.008;
    return with_one_deck / chart_.rules().decks +
           std::max(0.0, std::abs(at(count).richness()) - 1) / 4;
}

double CountValues::frequency(const Hands& hands) const {
    const auto found = curves_.find(hands);
    return found == curves_.end() ? 0 : found->second.frequency;
}

}  // namespace arcade::blackjack
