#include "engine/connect/nearness.hpp"

#include <algorithm>

namespace arcade::connect {
namespace {

bool has_every_disc_of(const Board& whole, const Board& part, bool mirrored) {
    const Shape shape = part.shape();
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column) {
            const std::optional<Side> disc = part.at({row, Column{column}});
            if (disc && disc != whole.at({row, {mirrored ? shape.columns - 1 - column : column}})) {
                return false;
            }
        }
    }
    return true;
}

bool leads_soon_to(const Board& earlier, const Board& later) {
    const int discs = earlier.move_count();
    return earlier.shape() == later.shape() && later.move_count() - discs <= std::max(discs, 4) &&
           (has_every_disc_of(later, earlier, false) || has_every_disc_of(later, earlier, true));
}

}  // namespace

Nearness nearness(const Board& position, const Board& game) {
    if (leads_soon_to(game, position)) {
        return Nearness::ahead;
    }
    // Every game has been through the empty board, and most through the same first move.
    return position.move_count() >= 2 && leads_soon_to(position, game) ? Nearness::behind
                                                                       : Nearness::unrelated;
}

}  // namespace arcade::connect
