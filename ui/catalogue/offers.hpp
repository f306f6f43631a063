#pragma once

#include <string>
#include <vector>

#include "ui/catalogue/catalogue.hpp"

namespace arcade {

/// Something that waits for a player who has come back.
struct Offer {
    /// Each offer has a shortcut of its own.
    Activity activity;
    std::string note;
};

/// The most pressing first: a host's call, the latest unfinished game, and then each game's own,
/// such as today's steps. A newcomer has none. The catalogue outlives them.
[[nodiscard]] std::vector<Offer> offers_of(const Catalogue& catalogue,
                                           const control::Services& services);

}  // namespace arcade
