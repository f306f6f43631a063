#pragma once

#include "ui/catalogue/catalogue.hpp"

namespace arcade::plain {

/// Lists the player's games a page at a time, to continue, replay or delete one.
void browse_history(const Catalogue& catalogue, const Services& services);

}  // namespace arcade::plain
