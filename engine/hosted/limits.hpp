#pragma once

#include <cstddef>

// What one guest may ask of a hosted arcade. docs/hosting.md repeats these.

namespace arcade::hosted::limits {

inline constexpr int challenges = 10;
inline constexpr int unfinished_matches = 50;
inline constexpr int solo_games = 5'000;
inline constexpr int shared_games = 100'000;
inline constexpr std::size_t moves_in_a_game = 20'000;
/// How often a guest may sit down at one table, whose moves are everybody's.
inline constexpr std::size_t sittings_a_minute = 5;

/// In graphemes.
inline constexpr std::size_t chat_length = 200;
inline constexpr int chat_lines = 5;
/// The time in which `chat_lines` may be said.
inline constexpr int chat_seconds = 10;

}  // namespace arcade::hosted::limits
