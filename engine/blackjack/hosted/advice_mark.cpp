#include "engine/blackjack/hosted/advice_mark.hpp"

#include <utility>

#include <fmt/format.h>

namespace arcade::blackjack {
namespace {

constexpr std::string_view advice_preference = "shared-advice";

}  // namespace

void AdviceMark::set(const SharedRounds& rounds, Seat seat) {
    const std::string shown = decision(rounds, seat);
    if (!shown.empty() && std::exchange(last_set_, shown) != shown) {
        preferences_.remember(advice_preference, {{"decision", shown}});
    }
}

bool AdviceMark::is_set(const SharedRounds& rounds, Seat seat) const {
    const std::string current = decision(rounds, seat);
    return !current.empty() &&
           (current == last_set_ ||
            current == lookup(preferences_.recall(advice_preference), "decision"));
}

std::string AdviceMark::decision(const SharedRounds& rounds, Seat seat) const {
    if (rounds.to_act() != seat) {
        return {};
    }
    return fmt::format("{} {} {}", fmt::underlying(table_), rounds.rounds_dealt(),
                       rounds.events().size());
}

}  // namespace arcade::blackjack
