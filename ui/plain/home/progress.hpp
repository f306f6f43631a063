#pragma once

#include "ui/catalogue/catalogue.hpp"

namespace arcade::plain {

/// The pages of the statistics screen, with each chart told in a sentence.
void say_statistics(const Catalogue& catalogue, const Services& services);

void say_trophies(const Catalogue& catalogue, const Services& services);

}  // namespace arcade::plain
