#include "engine/blackjack/coach/pricing.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/blackjack/coach/lanes.hpp"

namespace arcade::blackjack {
namespace {

struct PlacedRun {
    const HandRun* run = nullptr;
    /// Of the first hand. All totals below 17 fare alike, so they are raised as far as they can be.
    int total = 0;
    /// Of its first result.
    int place = 0;
};

/// Prices as many runs at once as there are lanes, a total at a time from 21 down.
template <class Numbers>
class Pricer {
public:
    explicit Pricer(const Endings& endings)
        : endings_(endings),
          memory_(endings.factors.size() + endings.products.size() + endings.kinds),
          factors_(memory_.data()),
          products_(factors_ + endings.factors.size()),
          higher_(products_ + endings.products.size()) {}

    /// The first run has the lowest total. Spare lanes repeat the last.
    void price(std::span<const PlacedRun> runs, std::span<double> results) {
        const auto [aces, sizes] = begin(runs);
        std::size_t multiplied = 1;
        for (int total = best_total; total >= runs.front().total; --total) {
            const Endings::Ending& ending =
                endings_.from_best[std::min(best_total - total, standing_totals)];
            for (; multiplied < ending.products; ++multiplied) {
                const auto [shorter, factor] = endings_.products[multiplied];
                products_[multiplied] = products_[shorter] * factors_[factor];
            }
            by_total_[total] = shortfall(ending, aces + -total, sizes + -total);
        }
        for (int lane = 0; lane < std::ssize(runs); ++lane) {
            const auto [run, total, place] = runs[lane];
            for (int hand = 0; hand < run->length; ++hand) {
                results[place + hand] = by_total_[total + hand][lane];
            }
        }
    }

private:
    /// Returns the aces and the cards that each run would leave at a total of 0.
    std::pair<Numbers, Numbers> begin(std::span<const PlacedRun> runs) {
        std::array<std::array<int, Numbers::count>, all_values.size() + 1> counts;
        for (int lane = 0; lane < Numbers::count; ++lane) {
            const PlacedRun& placed = runs[std::min<std::size_t>(lane, runs.size() - 1)];
            const Composition shoe = placed.run->shoe;
            counts[0][lane] = shoe.size() + placed.total;
            counts[1][lane] = shoe.count(1) + placed.total;
#pragma GCC unroll 9
            for (int value = 2; value <= 10; ++value) {
                counts[value][lane] = shoe.count(value);
            }
        }
        for (std::size_t value = 0; value < counts.size(); ++value) {
            left_[value] = Numbers::of(counts[value]);
        }
        std::ranges::transform(endings_.factors, factors_, [&](Endings::Factor factor) {
            return left_[factor.value] + -factor.taken;
        });
        products_[0] = ace_ways_[0] = Numbers{} + 1;
        std::fill_n(higher_, endings_.kinds, Numbers{});
        return {left_[1], left_[0]};
    }

    /// Takes in the sets of one more total, which ties. Each kind's ways are divided by those of
    /// drawing as many cards, over a common denominator, since division is slow.
    Numbers shortfall(const Endings::Ending& ending, const Numbers& aces, const Numbers& sizes) {
        for (int taken = 0; taken < endings_.most_aces; ++taken) {
            ace_ways_[taken + 1] = ace_ways_[taken] * (aces + -taken);
        }
        const Endings::Term* term = ending.terms.data();
        const int* terms = ending.terms_of_kind.data();
        const Numbers* const products = products_;
        Numbers* higher = higher_;
        Numbers ways;
        Numbers all_ways = Numbers{} + 1;
        Numbers cards_left = sizes;
        for (const auto [fewest, end] : endings_.rows) {
            for (int ace_count = fewest; ace_count < end; ++ace_count, ++higher) {
                Numbers tied;
                for (const Endings::Term* const last = term + *terms++; term != last; ++term) {
                    tied.add_product(products[term->product], term->orders);
                }
                const Numbers both = *higher + tied;
                *higher = both + tied;
                ways.add_product(both, ace_ways_[ace_count]);
            }
            // A shoe with too few cards for a set has no ways to draw it, whatever the divisor.
            const Numbers next_card = cards_left.at_least(1);
            ways = ways * next_card;
            all_ways = all_ways * next_card;
            cards_left = cards_left + -1;
        }
        return ways / all_ways;
    }

    const Endings& endings_;
    std::vector<Numbers> memory_;
    Numbers* factors_;
    Numbers* products_;
    /// By kind: twice the ways to draw all but the aces of the totals that have been taken in.
    Numbers* higher_;
    std::array<Numbers, all_values.size() + 1> left_;
    std::array<Numbers, best_total + 1> ace_ways_;
    std::array<Numbers, best_total + 1> by_total_;
};

/// From the lowest total up, so that neighbours need the same work.
std::vector<PlacedRun> in_order(std::span<const HandRun> runs) {
    const auto total_of = [](const HandRun& run) {
        return std::max(run.total, dealers_least - run.length);
    };
    std::array<int, best_total + 1> next{};
    for (const HandRun& run : runs) {
        ++next[total_of(run)];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
    std::vector<PlacedRun> placed(runs.size());
    int place = 0;
    for (const HandRun& run : runs) {
        placed[next[total_of(run)]++] = {&run, total_of(run), place};
        place += run.length;
    }
    return placed;
}

template <class Numbers>
void price_in(const Endings& endings, std::span<const PlacedRun> runs, std::span<double> results) {
    Pricer<Numbers> pricer(endings);
    while (!runs.empty()) {
        const std::size_t count = std::min<std::size_t>(Numbers::count, runs.size());
        pricer.price(runs.first(count), results);
        runs = runs.subspan(count);
    }
}

[[gnu::flatten]] void price_basic(const Endings& endings, std::span<const PlacedRun> runs,
                                  std::span<double> results) {
    price_in<Lanes<TwoDoubles, 4>>(endings, runs, results);
}

#ifdef __x86_64__
/// Flattening brings all that these call into AVX.
[[gnu::flatten, gnu::target("avx2")]] void price_avx2(const Endings& endings,
                                                      std::span<const PlacedRun> runs,
                                                      std::span<double> results) {
    price_in<Lanes<FourDoubles, 4>>(endings, runs, results);
}

[[gnu::flatten, gnu::target("avx512f")]] void price_avx512(const Endings& endings,
                                                           std::span<const PlacedRun> runs,
                                                           std::span<double> results) {
    price_in<Lanes<EightDoubles, 2>>(endings, runs, results);
}
#endif

auto pricing_in([[maybe_unused]] Vectors vectors) {
#ifdef __x86_64__
    if (vectors >= Vectors::avx512 && __builtin_cpu_supports("avx512f")) {
        return price_avx512;
    }
    if (vectors >= Vectors::avx2 && __builtin_cpu_supports("avx2")) {
        return price_avx2;
    }
#endif
    return price_basic;
}

}  // namespace

std::vector<double> shortfalls(const Endings& endings, std::span<const HandRun> runs,
                               Vectors vectors) {
    std::size_t hands = 0;
    for (const HandRun& run : runs) {
        hands += run.length;
    }
    std::vector<double> results(hands);
    pricing_in(vectors)(endings, in_order(runs), results);
    return results;
}

}  // namespace arcade::blackjack
