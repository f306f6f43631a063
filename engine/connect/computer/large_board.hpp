#pragma once

#include <optional>
#include <stop_token>

#include "engine/connect/computer/choice.hpp"
#include "engine/connect/computer/oracle.hpp"

namespace arcade::connect {

/// The top rung's move on a board that has estimates and is not over: the solver's where it can be
/// had cheaply, and otherwise that of the network's search. Nothing if it is stopped.
[[nodiscard]] std::optional<Choice> large_board_move(const Board& board, Oracle& oracle,
                                                     Random& random, const std::stop_token& stop);

}  // namespace arcade::connect
