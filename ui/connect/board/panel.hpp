#pragma once

#include <string>

#include "engine/connect/game.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/settings.hpp"

// What is written beside the board. Each function draws at the top of an area, and returns what is
// left of it.

namespace arcade::connect {

/// The player's own name, "Computer", or between two people "Player O".
[[nodiscard]] std::string player_name(const Options& options, Side side,
                                      const std::string& own_name);

/// What a theme makes of a disc's colour: black is "Yellow" in the arcade theme.
[[nodiscard]] std::string colour_name(DiscColour colour, std::string_view theme);

/// "You 2 - 1 Computer". Two people go by their colours, which they keep when O and X change hands.
[[nodiscard]] std::string match_line(const Options& options, MatchScore score,
                                     const kit::Settings& settings);

/// The part of the panel that is written in.
[[nodiscard]] kit::Rect panel_text(kit::Rect panel);

enum class ComputerState {
    /// In a past game it is never said to be thinking.
    past,
    playing,
    /// Its last move was not proved best, so it is not called perfect.
    unsure,
};

kit::Rect draw_players(kit::Canvas& canvas, kit::Rect area, const Options& options,
                       const Board& board, const std::string& own_name, ComputerState computer);

/// The latest moves that fit in that many rows, in pairs.
kit::Rect draw_moves(kit::Canvas& canvas, kit::Rect area, const Board& board, int rows);

}  // namespace arcade::connect
