#include "engine/blackjack/coach/endings.hpp"

#include <algorithm>

#include "engine/blackjack/coach/lanes.hpp"

namespace arcade::blackjack {
namespace {

/// Prices up to eight shoes, one in each lane. Spare lanes repeat the last.
template <class Numbers>
void price_block(const Endings& endings, std::span<const Composition> shoes,
                 std::span<Numbers> products, std::span<Stands> chances) {
    const int last = static_cast<int>(shoes.size()) - 1;
    const auto shoe_in = [&](int lane) { return shoes[std::min(lane, last)]; };
    std::array<Numbers, all_values.size()> counts;
    for (const int value : all_values) {
        counts[value - 1] = Numbers::each([&](int lane) { return shoe_in(lane).count(value); });
    }
    products[0] = Numbers{} + 1;
    for (std::size_t index = 1; index < products.size(); ++index) {
        const auto& [shorter, value, taken] = endings.products[index];
        products[index] = products[shorter] * (counts[value - 1] + -taken);
    }

    std::array<Numbers, Stands{}.size()> stands;
    Numbers all_ways = products[0];
    // A shoe with too few cards for a set has no ways to draw it, whatever they are divided by.
    const Numbers sizes = Numbers::each([&](int lane) { return shoe_in(lane).size(); });
    int cards = 0;
    for (const Endings::Group& group : endings.groups) {
        for (; cards < group.cards; ++cards) {
            all_ways = all_ways * (sizes + -cards).at_least(1);
        }
        Numbers ways;
        for (const Endings::Term& term : group.terms) {
            ways.add_product(products[term.low], products[term.high], term.orders);
        }
        Numbers& sum = stands[group.total - dealers_least];
        sum = sum + ways / all_ways;
    }

    for (int lane = 0; lane <= last; ++lane) {
        for (std::size_t total = 0; total < stands.size(); ++total) {
            chances[lane][total] = stands[total][lane];
        }
    }
}

template <class Vector>
std::vector<Stands> price_in(const Endings& endings, std::span<const Composition> shoes) {
    std::vector<Stands> chances(shoes.size());
    std::vector<Lanes<Vector>> products(endings.products.size());
    for (std::size_t first = 0; first < shoes.size(); first += lane_count) {
        const std::size_t count = std::min<std::size_t>(lane_count, shoes.size() - first);
        price_block(endings, shoes.subspan(first, count), std::span(products),
                    std::span(chances).subspan(first, count));
    }
    return chances;
}

[[gnu::flatten]] std::vector<Stands> price_basic(const Endings& endings,
                                                 std::span<const Composition> shoes) {
    return price_in<TwoDoubles>(endings, shoes);
}

#ifdef __x86_64__
/// Flattening brings all that it calls into AVX. Fused multiply-add would change the last bits.
[[gnu::flatten, gnu::target("avx2")]] std::vector<Stands> price_avx2(
    const Endings& endings, std::span<const Composition> shoes) {
    return price_in<FourDoubles>(endings, shoes);
}
#endif

}  // namespace

std::vector<Stands> price(const Endings& endings, std::span<const Composition> shoes,
                          [[maybe_unused]] Vectors vectors) {
#ifdef __x86_64__
    if (vectors == Vectors::widest && __builtin_cpu_supports("avx2")) {
        return price_avx2(endings, shoes);
    }
#endif
    return price_basic(endings, shoes);
}

}  // namespace arcade::blackjack
