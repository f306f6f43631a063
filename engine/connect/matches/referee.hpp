#pragma once

#include <array>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/connect/computer/player.hpp"

namespace arcade::connect {

/// A game between two players who are not at the keyboard.
struct RefereedGame {
    Board board;
    /// Why the side to move lost, if it did so before the board was over. It follows their name.
    std::optional<std::string> forfeit;

    [[nodiscard]] bool over() const { return forfeit || board.over(); }
    [[nodiscard]] std::optional<Side> winner() const {
        return forfeit ? other(board.to_move()) : board.winner();
    }
};

/// From the opening to the end, with O's player first. Nothing if it is stopped first.
[[nodiscard]] std::optional<RefereedGame> referee(
    const Board& opening, const std::array<std::shared_ptr<Player>, 2>& players,
    const std::stop_token& stop);

}  // namespace arcade::connect
