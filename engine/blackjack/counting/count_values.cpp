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
    add_averages(0);
    for (const auto& [hands, one] : curves_) {
        if (!averages_.contains(one.shift)) {
            add_averages(one.shift);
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

void CountValues::add_averages(int shift) {
    const int penetration =
        std::clamp(chart_.rules().penetration, least_penetration, most_penetration);
    std::map<int, Averages>& by_count = averages_[shift];
    for (const auto& [count, richness, cards, chance] : richness_.occasions(penetration, shift)) {
        const Terms terms = terms_of(richness, richness_.spread(cards));
        Averages& sums = by_count[count];
        sums.chance += chance;
        for (std::size_t term = 0; term < terms.size(); ++term) {
            sums.terms[term] += chance * terms[term];
        }
    }
    for (auto& [count, sums] : by_count) {
        for (double& term : sums.terms) {
            term /= sums.chance;
        }
    }
}

const CountValues::Averages& CountValues::at(int count, int shift) const {
    const std::map<int, Averages>& by_count = averages_.at(shift);
    const auto above = by_count.upper_bound(count);
    return (above == by_count.begin() ? above : std::prev(above))->second;
}

ByValue CountValues::shares(int count) const {
    return richness_.usual_shares(Composition::of_decks(1), at(count).richness());
}

ActionValues CountValues::of(const Turn& turn, int up, int count) const {
    const Situation cell = situation_of(chart_.rules(), turn, up);
    const auto later = turn.cards > 2 ? curves_.find({cell, false}) : curves_.end();
    return (later == curves_.end() ? opening(cell, count) : at(later->second, count))
        .legal(chart_.rules(), turn);
}

ActionValues CountValues::opening(const Situation& cell, int count) const {
    return at(curves_.at({cell}), count);
}

ActionValues CountValues::hit_or_stand(const Situation& cell, int count) const {
    const ActionValues first = opening(cell, count);
    const auto found = curves_.find({cell, false});
    const ActionValues later = found == curves_.end() ? first : at(found->second, count);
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

/// More decks vary less. A curve is least sure at its ends, and beyond them is soon only a guess.
double CountValues::doubt(const Situation& cell, int count, bool of_a_split) const {
    const int decks = chart_.rules().decks;
    const double at_the_middle = of_a_split ? 0.03 / std::sqrt(decks) : 0.008 / decks;
    const double richness = std::abs(at(count, curves_.at({cell}).shift).richness());
    return at_the_middle + 0.01 * richness * richness + std::max(0.0, richness - 1) / 2;
}

double CountValues::frequency(const Hands& hands) const {
    const auto found = curves_.find(hands);
    return found == curves_.end() ? 0 : found->second.frequency;
}

}  // namespace arcade::blackjack
