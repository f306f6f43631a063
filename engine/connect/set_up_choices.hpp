#pragma once

#include <array>
#include <cstddef>

// What a game between two people can be set up with, in either front end.

namespace arcade::connect {

/// In games, and in seconds for each player. 0 is none.
inline constexpr std::array match_lengths = {0, 3, 5};
inline constexpr std::array clock_lengths = {0, 30, 60, 180, 300, 600};
inline constexpr std::size_t longest_player_name = 12;

}  // namespace arcade::connect
