#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/lobby/context.hpp"

namespace arcade::hosted {

/// A wide screen shows this section apart from the rest, so it comes last.
inline constexpr const char* results_section = "Recent results";
inline constexpr const char* past_section = "Past tournaments";

struct LobbyItem {
    /// The heading that it comes under, unless it is urgent.
    std::string section;

    Activity activity;
    std::string detail;
    /// It waits for the guest.
    bool urgent = false;
    /// Given if the guest can withdraw or decline it.
    std::optional<ChallengeId> challenge;
    /// Of its room or its challenge, if it has one.
    std::int64_t number = 0;
    /// Optional.
    CardMaker card;
    /// A live tournament's game, which the guest forfeits by staying away.
    bool is_call = false;

    /// What waits for the guest comes first, whatever its section.
    [[nodiscard]] std::string heading() const { return urgent ? "Waiting for you" : section; }

    /// Whether the other is this item at another time.
    [[nodiscard]] bool is(const LobbyItem& other) const {
        return section == other.section && number == other.number &&
               (number != 0 || activity.label == other.activity.label);
    }
};

/// The guest's own matches and tables.
[[nodiscard]] std::vector<LobbyItem> own_room_items(const Context& context);

/// The lobby as it is now, for both front ends, with what waits for the guest first. A crowd is
/// cut short, since everybody in the lobby reads it again whenever it changes.
[[nodiscard]] std::vector<LobbyItem> lobby_items(Context& context);

/// "playing Blackjack alone".
[[nodiscard]] std::string doing(const Location& where);

/// "bo (1662), in the lobby", for everybody who is here.
[[nodiscard]] std::vector<std::string> who_is_here(Hub& hub);

}  // namespace arcade::hosted
