#pragma once

#include "ui/catalogue/catalogue.hpp"

namespace arcade::lines {

/// The menu of games, to which each game returns, until the player quits.
void run_main_menu(const Catalogue& catalogue, const Services& services);

/// Lists the player's games a page at a time, to continue, replay or delete one.
void browse_history(const Catalogue& catalogue, const Services& services);

/// The pages of the statistics screen, with each chart told in a sentence.
void say_statistics(const Catalogue& catalogue, const Services& services);

void say_trophies(const Catalogue& catalogue, const Services& services);

}  // namespace arcade::lines
