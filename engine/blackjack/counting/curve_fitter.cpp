#include "engine/blackjack/counting/curve_fitter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcade::blackjack {

void CurveFitter::add_hand(const Richness& richness, const Composition& pool,
                           const Composition& unseen, double chance, const ActionValues& values) {
    const double rich = richness.of(unseen);
    const ByValue usual = richness.usual_shares(pool, rich);
    shoe_.chance += chance;
    std::size_t input = 0;
    for (const double term : terms_of(rich, richness.spread(unseen.size()))) {
        shoe_.inputs[input++] += chance * term;
    }
    for (const int value : all_values) {
        shoe_.inputs[input++] += chance * (unseen.chance(value) - usual[value - 1]);
    }
    for (const Action action : all_actions) {
        shoe_.values[static_cast<int>(action)] += values.has(action) ? chance * values[action] : 0;
    }
    shift_ += chance * richness.shift_of(pool);
    example_ = values;
}

void CurveFitter::finish_shoe() {
    auto [chance, inputs, values] = std::exchange(shoe_, {});
    if (chance == 0) {
        return;
    }
    for (double& input : inputs) {
        input /= chance;
    }
    for (double& value : values) {
        value /= chance;
    }
    // Shoes beyond the range should not bend the curve within it.
    const double beyond = std::max(1.0, std::abs(inputs[1]) / greatest_richness);
    fit_.add(inputs, values, chance / std::pow(beyond, 6));
    chance_ += chance;
    ++shoes_;
}

Curves CurveFitter::curves() const {
    const auto multiples = fit_.solve(1e-7 * chance_);
    Curves curves{chance_, static_cast<int>(std::lround(shift_ / chance_))};
    for (const Action action : all_actions) {
        if (const auto index = static_cast<std::size_t>(action); example_.has(action)) {
            Terms& kept = curves.multiples[index].emplace();
            std::copy_n(multiples[index].begin(), kept.size(), kept.begin());
        }
    }
    return curves;
}

}  // namespace arcade::blackjack
