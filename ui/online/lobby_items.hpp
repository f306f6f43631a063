#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/online/context.hpp"

namespace arcade::online {

struct LobbyItem {
    /// The heading that it comes under.
    std::string section;

    Activity activity;
    std::string detail;
    /// It waits for the guest.
    bool urgent = false;
    /// Given if the guest can withdraw or decline it.
    std::optional<ChallengeId> challenge;
};

/// The lobby as it is now, for both front ends, with what waits for the guest first. A crowd is
/// cut short, since everybody in the lobby reads it again whenever it changes.
[[nodiscard]] std::vector<LobbyItem> lobby_items(Context& context);

/// "playing Blackjack alone".
[[nodiscard]] std::string doing(const Whereabouts& where);

/// "bo (1662), in the lobby", for everybody who is here.
[[nodiscard]] std::vector<std::string> who_is_here(Hub& hub);

}  // namespace arcade::online
