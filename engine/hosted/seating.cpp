#include "engine/hosted/seating.hpp"

#include <algorithm>

namespace arcade::hosted {

Status Seating::sit(Seat seat, const std::string& name) {
    if (seat != seat_for(name) || name.empty()) {
        return Error{"Somebody else has just taken that seat."};
    }
    if (is_seated(seat)) {
        return Error{"You are already at the table."};
    }
    if (free_chairs() == 0) {
        return Error{"The table is full."};
    }
    if (static_cast<std::size_t>(seat) == names_.size()) {
        names_.push_back(name);
    }
    *std::ranges::find(chairs_, std::optional<Seat>()) = seat;
    return {};
}

void Seating::leave(Seat seat) {
    std::ranges::replace(chairs_, std::optional(seat), std::optional<Seat>());
}

Seat Seating::seat_for(std::string_view name) const {
    return static_cast<Seat>(std::ranges::find(names_, name) - names_.begin());
}

bool Seating::is_seated(Seat seat) const {
    return std::ranges::count(chairs_, std::optional(seat)) > 0;
}

std::vector<Seat> Seating::seated() const {
    std::vector<Seat> seats;
    for (const std::optional<Seat>& chair : chairs_) {
        if (chair) {
            seats.push_back(*chair);
        }
    }
    return seats;
}

int Seating::free_chairs() const {
    return std::ssize(names_) >= most_guests
               ? 0
               : static_cast<int>(std::ranges::count(chairs_, std::optional<Seat>()));
}

}  // namespace arcade::hosted
