#include "engine/blackjack/counting/richness.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace arcade::blackjack {
namespace {

constexpr double units_in_a_deviation = 4;
/// The player's two and the up card.
constexpr int cards_shown = 3;

double mean_tag_in(const CountingSystem& system, const Composition& cards) {
    return static_cast<double>(system.tags_of(cards)) / cards.size();
}

double variance_of_tags(const CountingSystem& system, const Composition& cards) {
    const double mean = mean_tag_in(system, cards);
    double sum = 0;
    for (const int value : all_values) {
        sum += cards.count(value) * (system.tag(value) - mean) * (system.tag(value) - mean);
    }
    return sum / cards.size();
}

}  // namespace

ByValue shares_of(const Composition& cards) {
    ByValue shares{};
    std::ranges::transform(all_values, shares.begin(),
                           [&](int value) { return cards.chance(value); });
    return shares;
}

Richness::Richness(const CountingSystem& system, int decks)
    : system_(system),
      shoe_(Composition::of_decks(decks)),
      mean_tag_(mean_tag_in(system, shoe_)),
      unit_(std::sqrt(variance_of_tags(system, shoe_)) / units_in_a_deviation) {}

/// Each share moves in proportion to how far its tag is from the pool's mean.
ByValue Richness::usual_shares(const Composition& pool, double richness) const {
    const double pools_mean = mean_tag_in(system_, pool);
    const double variance = variance_of_tags(system_, pool);
    const double tilt = variance > 0 ? (mean_tag_ - richness * unit_ - pools_mean) / variance : 0;
    ByValue shares = shares_of(pool);
    for (const int value : all_values) {
        shares[value - 1] *= 1 + tilt * (system_.tag(value) - pools_mean);
    }
    return shares;
}

double Richness::spread(int cards) const {
    return units_in_a_deviation * std::sqrt((shoe_.size() - cards) / (shoe_.size() - 1.0) / cards);
}

double Richness::density(double richness, int cards) const {
    const double deviations = richness / spread(cards);
    return std::exp(-deviations * deviations / 2) / spread(cards);
}

/// With up to three quarters dealt before the round.
int Richness::random_size(double richness, Random& random) const {
    const int fewest = shoe_.size() / 4 - 1;
    const int stride = shoe_.size() / cards_in_deck;
    std::vector<double> up_to;
    for (int cards = fewest; cards < shoe_.size() - cards_shown; cards += stride) {
        up_to.push_back((up_to.empty() ? 0 : up_to.back()) + density(richness, cards));
    }
    constexpr int steps = 1 << 20;
    const auto drawn = std::ranges::lower_bound(up_to, up_to.back() * random.below(steps) / steps);
    return fewest + stride * static_cast<int>(drawn - up_to.begin());
}

Composition Richness::random_shoe(const Composition& pool, double richness, Random& random) const {
    std::vector<int> cards;
    for (const int value : all_values) {
        cards.insert(cards.end(), pool.count(value), value);
    }
    random.shuffle(std::span(cards));
    const int size = random_size(richness, random);
    Composition shoe;
    for (const int value : std::span(cards).first(size)) {
        shoe.add(value);
    }
    // Cards change places with dealt ones whenever that brings it no further away.
    double excess = system_.tags_of(shoe) - (mean_tag_ - richness * unit_) * size;
    for (int tries = 0; tries < 2 * pool.size(); ++tries) {
        int& kept = cards[random.below(size)];
        int& dealt = cards[size + random.below(pool.size() - size)];
        const double after = excess + system_.tag(dealt) - system_.tag(kept);
        if (std::abs(after) <= std::abs(excess)) {
            excess = after;
            shoe.remove(kept);
            shoe.add(dealt);
            std::swap(kept, dealt);
        }
    }
    return shoe;
}

double Richness::shift_of(const Composition& pool) const {
    return of(pool) * pool.size() / units_in_a_deviation;
}

/// The sum of the unseen tags is near enough to normal, on the whole numbers that it can be.
std::vector<Richness::Occasion> Richness::occasions(int penetration, int shift) const {
    constexpr int most_depths = 100;
    constexpr double furthest = 7;
    int step = 0;
    for (const int value : all_values) {
        step = std::gcd(step, system_.tag(value));
    }
    const Count at_the_end = system_.count({});
    const int fewest = shoe_.size() * (100 - penetration) / 100 - cards_shown;
    const double usual = shift * units_in_a_deviation / (shoe_.size() - cards_shown);
    std::vector<Occasion> all;
    double sum = 0;
    for (int cards = shoe_.size() - cards_shown; cards >= fewest;
         cards -= 1 + shoe_.size() / most_depths) {
        const auto middle = static_cast<int>((mean_tag_ - usual * unit_) * cards / step) * step;
        const auto reach = static_cast<int>(furthest * spread(cards) * unit_ * cards / step) * step;
        for (int tags = middle - reach; tags <= middle + reach; tags += step) {
            const double richness = of(tags, cards);
            const Count count{at_the_end.halves - tags, cards, at_the_end.balanced};
            all.push_back(
                {count.floored(), richness, cards, density(richness - usual, cards) / cards});
            sum += all.back().chance;
        }
    }
    for (Occasion& occasion : all) {
        occasion.chance /= sum;
    }
    return all;
}

}  // namespace arcade::blackjack
