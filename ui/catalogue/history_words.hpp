#pragma once

#include <string>

#include "ui/catalogue/catalogue.hpp"

// What the history says of a saved game, in either front end.

namespace arcade {

/// Empty if it would add nothing to the game's title.
[[nodiscard]] inline std::string shown_category(const Catalogue& catalogue, const Listing& game) {
    const CategoryName category = catalogue.category_name(game.kind, game.summary.category);
    return category.shown.value_or(category.name);
}

/// What a player is told before the game is deleted.
[[nodiscard]] inline std::string cost_of_deleting(const Catalogue& catalogue, const Listing& game,
                                                  const control::Services& services) {
    const auto description = catalogue.game(game.kind);
    const Summary& summary = game.summary;
    const bool is_open = summary.started && !summary.finished && !summary.assisted && description &&
                         (*description)->rated_games &&
                         (*description)->rated_games(services.archive, services.preferences)(game);
    return is_open ? "It is your open rated game, so your rating takes it as a loss."
                   : "Your totals, rating and trophies stay as they are.";
}

}  // namespace arcade
