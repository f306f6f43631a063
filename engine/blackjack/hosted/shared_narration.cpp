#include "engine/blackjack/hosted/shared_narration.hpp"

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"

namespace arcade::blackjack {

std::string narrate_other(const std::string& name, const CasinoPlayer& player, const Event& event) {
    const std::string hand =
        player.hands().all().size() > 1 ? fmt::format("{}'s hand {}", name, event.hand + 1) : name;
    switch (event.kind) {
        case Event::Kind::dealt:
            return fmt::format("{} draws the {}: {}.", hand, name_of(event.card),
                               in_words(event.total));
        case Event::Kind::insured:
            return fmt::format("{} insures for {}.", name, to_string(event.amount));
        case Event::Kind::stood:
            return fmt::format("{} stands on {}.", hand, in_words(event.total));
        case Event::Kind::doubled:
            return hand + " doubles.";
        case Event::Kind::split:
            return name + " splits.";
        case Event::Kind::busted:
            return hand + " busts.";
        default:
            return {};
    }
}

std::string verdict_on(const std::string& name, const CasinoPlayer& player) {
    const Money won = player.winnings();
    if (won == Money{}) {
        return name + " breaks even.";
    }
    return won > Money{} ? fmt::format("{} wins {}.", name, to_string(won))
                         : fmt::format("{} loses {}.", name, to_string(-won));
}

}  // namespace arcade::blackjack
