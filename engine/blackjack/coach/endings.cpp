#include "engine/blackjack/coach/endings.hpp"

#include <algorithm>
#include <utility>

#include "engine/blackjack/coach/lanes.hpp"

namespace arcade::blackjack {
namespace {

/// Neighbouring showdowns whose shoes differ only in their aces.
using Run = std::span<const Showdown>;

/// Takes the first run, of which there is at least one.
Run take_run(std::span<const Showdown>& rest) {
    const Composition shared = rest[0].shoe.without_aces();
    std::size_t length = 1;
    while (length < rest.size() && rest[length].shoe.without_aces() == shared) {
        ++length;
    }
    return std::exchange(rest, rest.subspan(length)).first(length);
}

/// The first of the dealer's totals that matters against this one.
int first_ending(int total) {
    return std::max(0, total - dealers_least);
}

/// Prices eight runs at once, one in each lane.
template <class Numbers>
class Pricer {
public:
    explicit Pricer(const Endings& endings)
        : endings_(endings),
          factors_(endings.factors.size()),
          products_(endings.products.size()),
          weights_(endings.kinds.size()) {}

    /// Works out all that does not depend on the aces, for hands of at least this total.
    void begin(const std::array<Run, lane_count>& runs, int total) {
        multiply(runs, endings_.by_total[first_ending(total)].products);
        for (int index = first_ending(total); index < standing_totals; ++index) {
            const Endings::Ending& ending = endings_.by_total[index];
            sums_[index].assign(ending.kind_of_sum.size(), {});
            const std::span sums(sums_[index]);
            const std::span products(products_);
            for (const auto [product, sum, orders] : ending.terms) {
                sums[sum].add_product(products[product], orders);
            }
        }
    }

    /// The shortfall for one showdown of each run. None of their totals is below `least`.
    Numbers finish(const Numbers& aces, const Numbers& sizes, const Numbers& totals, int least) {
        weigh(aces, sizes, endings_.by_total[first_ending(least)].kinds);
        Numbers shortfall;
        for (int index = first_ending(least); index < standing_totals; ++index) {
            Numbers chance;
            const Numbers* sum = sums_[index].data();
            for (const int kind : endings_.by_total[index].kind_of_sum) {
                chance.add_product(*sum++, weights_[kind]);
            }
            const Numbers lead = Numbers{} + (dealers_least + index) - totals;
            shortfall.add_product(chance, (lead + 1).at_least(0).at_most(2));
        }
        return shortfall;
    }

private:
    void multiply(const std::array<Run, lane_count>& runs, std::size_t count) {
        std::array<Numbers, all_values.size()> counts;
#pragma GCC unroll 10
        for (const int value : all_values) {
            counts[value - 1] =
                Numbers::each([&](int lane) { return runs[lane][0].shoe.count(value); });
        }
        std::ranges::transform(endings_.factors, factors_.begin(), [&](Endings::Factor factor) {
            return counts[factor.value - 1] + -factor.taken;
        });
        const std::span factors(factors_);
        const std::span products(products_);
        const std::span recipes(endings_.products);
        products[0] = Numbers{} + 1;
        for (std::size_t index = 1; index < count; ++index) {
            const auto [shorter, factor] = recipes[index];
            products[index] = products[shorter] * factors[factor];
        }
    }

    /// For each kind: the ways to draw its aces, over the ways to draw as many cards as it has.
    void weigh(const Numbers& aces, const Numbers& sizes, std::size_t count) {
        const int most = endings_.most_cards;
        Numbers all_ways = ace_ways_[0] = Numbers{} + 1;
        // A shoe with too few cards for a set has no ways to draw it, whatever they are divided by.
        for (int taken = 0; taken < most; ++taken) {
            ace_ways_[taken + 1] = ace_ways_[taken] * (aces + -taken);
            one_order_[taken] = (sizes + -taken).at_least(1);
            all_ways = all_ways * one_order_[taken];
        }
        // Division is slow, so it is done once.
        one_order_[most] = ace_ways_[0] / all_ways;
        for (int cards = most - 1; cards >= 0; --cards) {
            one_order_[cards] = one_order_[cards + 1] * one_order_[cards];
        }
        const std::span weights(weights_);
        const std::span kinds(endings_.kinds);
        for (std::size_t index = 0; index < count; ++index) {
            weights[index] = ace_ways_[kinds[index].aces] * one_order_[kinds[index].cards];
        }
    }

    const Endings& endings_;
    std::vector<Numbers> factors_;
    std::vector<Numbers> products_;
    std::array<std::vector<Numbers>, standing_totals> sums_;
    std::vector<Numbers> weights_;
    std::array<Numbers, best_total + 1> ace_ways_;
    std::array<Numbers, best_total + 1> one_order_;
};

/// Spare lanes repeat the last run, and a run that is over repeats its last showdown.
template <class Numbers>
void price_runs(Pricer<Numbers>& pricer, const std::array<Run, lane_count>& runs,
                const Showdown* first, std::span<double> results) {
    std::size_t longest = 0;
    int least_of_all = best_total;
    for (const Run& run : runs) {
        longest = std::max(longest, run.size());
        least_of_all = std::min(least_of_all, std::ranges::min(run, {}, &Showdown::total).total);
    }
    pricer.begin(runs, least_of_all);
    for (std::size_t step = 0; step < longest; ++step) {
        std::array<const Showdown*, lane_count> now{};
        int least = best_total;
#pragma GCC unroll 8
        for (int lane = 0; lane < lane_count; ++lane) {
            now[lane] = &runs[lane][std::min(step, runs[lane].size() - 1)];
            least = std::min(least, now[lane]->total);
        }
        const Numbers shortfall =
            pricer.finish(Numbers::each([&](int lane) { return now[lane]->shoe.count(1); }),
                          Numbers::each([&](int lane) { return now[lane]->shoe.size(); }),
                          Numbers::each([&](int lane) { return now[lane]->total; }), least);
#pragma GCC unroll 8
        for (int lane = 0; lane < lane_count; ++lane) {
            results[now[lane] - first] = shortfall[lane];
        }
    }
}

template <class Vector>
std::vector<double> price_in(const Endings& endings, std::span<const Showdown> showdowns) {
    std::vector<double> results(showdowns.size());
    Pricer<Lanes<Vector>> pricer(endings);
    for (std::span<const Showdown> rest = showdowns; !rest.empty();) {
        std::array<Run, lane_count> runs;
        for (int lane = 0; lane < lane_count; ++lane) {
            runs[lane] = rest.empty() ? runs[lane - 1] : take_run(rest);
        }
        price_runs(pricer, runs, showdowns.data(), results);
    }
    return results;
}

[[gnu::flatten]] std::vector<double> price_basic(const Endings& endings,
                                                 std::span<const Showdown> showdowns) {
    return price_in<TwoDoubles>(endings, showdowns);
}

#ifdef __x86_64__
/// Flattening brings all that it calls into AVX. Fused multiply-add would change the last bits.
[[gnu::flatten, gnu::target("avx2")]] std::vector<double> price_avx2(
    const Endings& endings, std::span<const Showdown> showdowns) {
    return price_in<FourDoubles>(endings, showdowns);
}
#endif

}  // namespace

std::vector<double> shortfalls(const Endings& endings, std::span<const Showdown> showdowns,
                               [[maybe_unused]] Vectors vectors) {
#ifdef __x86_64__
    if (vectors == Vectors::widest && __builtin_cpu_supports("avx2")) {
        return price_avx2(endings, showdowns);
    }
#endif
    return price_basic(endings, showdowns);
}

}  // namespace arcade::blackjack
