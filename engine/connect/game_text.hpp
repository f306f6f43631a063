#pragma once

#include <optional>
#include <string>

#include "engine/connect/board.hpp"

namespace arcade::connect {

// The sentences of a game, at one keyboard or on a host.

/// Of the board's last move: "ada played D, 2 high."
[[nodiscard]] std::string move_sentence(const std::string& mover, const Board& board);
/// "ada wins!", or without a winner "It's a tie!"
[[nodiscard]] std::string result_sentence(const std::optional<std::string>& winner);
/// "bo resigned."
[[nodiscard]] std::string resignation_sentence(const std::string& loser);
/// "bo ran out of time."
[[nodiscard]] std::string time_out_sentence(const std::string& loser);

}  // namespace arcade::connect
