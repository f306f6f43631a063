#include "engine/hosted/table_terms.hpp"

#include <array>

#include "engine/core/text.hpp"

namespace arcade::hosted {

Fields Timers::encode() const {
    return {{"shared", "table"},
            {"seconds-to-bet", std::to_string(betting / second)},
            {"seconds-to-act", std::to_string(acting / second)}};
}

Result<Timers> Timers::take_from(Fields& options) {
    const auto seconds = [&](std::string_view name) {
        return parse_integer<std::uint16_t>(lookup(options, name)).value_or(0) * second;
    };
    const Timers timers{seconds("seconds-to-bet"), seconds("seconds-to-act")};
    if (lookup(options, "shared") != "table" || timers.betting == 0 || timers.acting == 0) {
        return Error{"It is not a shared table."};
    }
    for (const auto& field : timers.encode()) {
        options.erase(field.first);
    }
    return timers;
}

std::string describe(const SeatEvent& event, const Seating& seating) {
    constexpr std::array endings{" sits down.",
                                 " leaves the table.",
                                 " sits out.",
                                 " has run out of time.",
                                 " has missed two rounds, and gives up the seat.",
                                 " is out of chips, and gives up the seat.",
                                 " gets up, as the table has had its last round.",
                                 " is passed over, until they sit down again."};
    if (event.kind == SeatEvent::Kind::forfeited) {
        return seating.name(event.seat) + " has no bet, and forfeits " + to_string(round_forfeit) +
               ".";
    }
    return seating.name(event.seat) + endings.at(static_cast<std::size_t>(event.kind));
}

}  // namespace arcade::hosted
