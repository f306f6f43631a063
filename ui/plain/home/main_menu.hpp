#pragma once

#include "ui/catalogue/catalogue.hpp"

namespace arcade::plain {

/// The menu of games, to which each game returns, until the player quits.
void run_main_menu(const Catalogue& catalogue, const Services& services);

}  // namespace arcade::plain
