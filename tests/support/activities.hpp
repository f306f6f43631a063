#pragma once

#include <vector>

#include "ui/catalogue/catalogue.hpp"

namespace arcade::test {

/// The catalogue's own, and then each game's.
inline std::vector<const arcade::Activity*> all_activities(const Catalogue& catalogue) {
    std::vector<const arcade::Activity*> all;
    const auto add = [&](const std::vector<arcade::Activity>& activities) {
        for (const arcade::Activity& activity : activities) {
            all.push_back(&activity);
        }
    };
    add(catalogue.activities);
    for (const GameDescription& game : catalogue.games) {
        add(game.activities);
    }
    return all;
}

}  // namespace arcade::test
