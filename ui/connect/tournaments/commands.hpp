#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "ui/connect/tournaments/venue.hpp"

// The commands `tournaments` and `tournament`, which a guest gives to ssh.

namespace arcade::tournament {

/// A line for each.
[[nodiscard]] std::string list_of_tournaments(const Venue& venue);

/// What a command prints, or where it leads.
using Reply = std::variant<std::string, Activity>;

/// From what follows the word `tournament`.
Result<Reply> obey(const Venue& venue, std::string_view typed);

}  // namespace arcade::tournament
