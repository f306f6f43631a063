#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/lobby/context.hpp"

namespace arcade::hosted {

struct LobbyItem {
    /// The heading that it comes under.
    std::string section;

    Activity activity;
    std::string detail;
    /// It waits for the guest.
    bool urgent = false;
    /// Given if the guest can withdraw or decline it.
    std::optional<ChallengeId> challenge;
    /// Of its room or its challenge, if it has one.
    std::int64_t number = 0;

    /// Whether the other is this item at another time.
    [[nodiscard]] bool is(const LobbyItem& other) const {
        return section == other.section && number == other.number &&
               (number != 0 || activity.label == other.activity.label);
    }
};

/// The lobby as it is now, for both front ends, with what waits for the guest first. A crowd is
/// cut short, since everybody in the lobby reads it again whenever it changes.
[[nodiscard]] std::vector<LobbyItem> lobby_items(Context& context);

/// "playing Blackjack alone".
[[nodiscard]] std::string doing(const Location& where);

/// "bo (1662), in the lobby", for everybody who is here.
[[nodiscard]] std::vector<std::string> who_is_here(Hub& hub);

}  // namespace arcade::hosted
