#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"

namespace arcade::blackjack {

/// "17", "soft 17", "21".
[[nodiscard]] std::string in_words(Total total);

/// To the nearest half deck: "The discard tray holds about 2.5 of 6 decks."
[[nodiscard]] std::string in_words(Tray tray);

/// For a replay: "You hit."
[[nodiscard]] std::string in_words(HouseMove move);
[[nodiscard]] std::string in_words(const CasinoMove& move);

/// A sentence for each of the events that is of one of those kinds and does not go without saying.
[[nodiscard]] std::vector<std::string> narrate(const SeatView& game, std::span<const Event> events,
                                               std::initializer_list<Event::Kind> kinds);

/// "You won $15!", "You lost $10.", "Push." or "Even overall.", of the last round that is over.
[[nodiscard]] std::string verdict(const SeatView& game);

}  // namespace arcade::blackjack
