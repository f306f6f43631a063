#include "ui/connect/tournaments/bell.hpp"

namespace arcade::tournament {
namespace {

constexpr std::string_view bell_preference = "tournament-bell";

}  // namespace

bool wants_bell(Preferences& preferences) {
    return lookup(preferences.recall(bell_preference), "rings") == "yes";
}

void set_wants_bell(Preferences& preferences, bool wanted) {
    preferences.remember(bell_preference, {{"rings", wanted ? "yes" : "no"}});
}

bool Bell::is_due() {
    if (!wants_bell(preferences_)) {
        return false;
    }
    const GameId known = last_game_;
    for (const hosted::RoomListing& room : hub_.rooms_of(hub_.player())) {
        if (room.options.contains("tournament")) {
            last_game_ = std::max(last_game_, room.id);
        }
    }
    return last_game_ != known;
}

}  // namespace arcade::tournament
