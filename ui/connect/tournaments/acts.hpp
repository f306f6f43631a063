#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/connect/tournaments/venue.hpp"

// What a guest can do to a tournament, by the same words at its prompt and in a command.

namespace arcade::tournament {

[[nodiscard]] std::string_view word_for(Act act);
[[nodiscard]] std::optional<Act> act_called(std::string_view word);

/// The game of that number, or that player's latest.
[[nodiscard]] Result<Game> game_called(const Venue& venue, const Tournament& tournament,
                                       std::string_view typed);

/// With what was typed after its word: a name, a game's number, or that and its winner or `tie`.
[[nodiscard]] Result<Event> parse_act(const Venue& venue, const Tournament& tournament, Act act,
                                      std::string_view typed);

/// "Swiss, Connect Four, rated, 5+3".
[[nodiscard]] std::string terms_text(const Venue& venue, const Options& options);

}  // namespace arcade::tournament
