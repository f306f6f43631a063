#include "engine/blackjack/counting/curves.hpp"

#include <algorithm>
#include <numeric>

namespace arcade::blackjack {

Terms terms_of(double richness, double spread) {
    const double within = std::clamp(richness, -greatest_richness, greatest_richness);
    const double beyond = richness - within;
    return {1, richness, within * (within + 2 * beyond), within * within * (within + 3 * beyond),
            spread * spread};
}

ActionValues Curves::at(const Terms& terms) const {
    ActionValues values;
    for (const Action action : all_actions) {
        if (const std::optional<Terms>& times = multiples[static_cast<int>(action)]) {
            values.set(action, std::inner_product(terms.begin(), terms.end(), times->begin(), 0.0));
        }
    }
    return values;
}

}  // namespace arcade::blackjack
