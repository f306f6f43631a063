#include "engine/hosted/occupants.hpp"

#include <algorithm>

namespace arcade::hosted {

void Occupants::refresh() {
    if (!news_.has_news_apart_from_moves(hub_)) {
        return;
    }
    players_.clear();
    watchers_.clear();
    for (Guest& guest : hub_.guests_in(room_)) {
        (guest.where.place == Place::playing ? players_ : watchers_)
            .push_back(std::move(guest.name));
    }
}

bool Occupants::is_playing(const std::string& name) const {
    return std::ranges::find(players_, name) != players_.end();
}

std::string Occupants::watchers_text() const {
    if (watchers_.size() == 1) {
        return watchers_.front() + " is watching";
    }
    return watchers_.empty() ? "" : std::to_string(watchers_.size()) + " watching";
}

}  // namespace arcade::hosted
