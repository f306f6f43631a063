#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/connect/game.hpp"
#include "engine/connect/player_name.hpp"
#include "ui/connect/screens/board/layout.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/connect/screens/board/sides.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/settings.hpp"

// What is written beside the board. A function that returns a rectangle draws at the top of an
// area, and returns what is left of it.

namespace arcade::connect {

/// "You 2 - 1 Biscuit". Of two people the red one comes first, since they keep their colours when O
/// and X change hands.
[[nodiscard]] std::string match_line(const Options& options, MatchScore score,
                                     const std::string& own_name, const SideNames& sides);

/// Whether a panel's text has room for pictures and large letters.
[[nodiscard]] constexpr bool is_spacious(kit::Rect text) {
    return text.size().holds({36, 30});
}

inline constexpr kit::Millis short_of_time = 10'000;

struct PlayerLine {
    std::string name;
    /// At most nine characters: "to move", "won", a rating.
    std::string note;
    /// The time left, which takes the note's place.
    std::optional<kit::Millis> clock;
    /// The games that they have won in this match.
    std::optional<int> score;
};

struct Players {
    /// O's, then X's.
    std::array<PlayerLine, 2> lines;
    DiscColour opener_colour = DiscColour::red;
    /// Who is to move, or has won.
    std::optional<Side> active;

    [[nodiscard]] PlayerLine& of(Side side) { return lines[static_cast<int>(side)]; }
    [[nodiscard]] const PlayerLine& of(Side side) const { return lines[static_cast<int>(side)]; }
    [[nodiscard]] bool timed() const { return lines[0].clock.has_value(); }
};

/// Two names, with "to move" or "won" as the board has it.
[[nodiscard]] Players players_on(const Board& board, std::string o_name, std::string x_name);

kit::Rect draw_players(kit::Canvas& canvas, kit::Rect area, const Players& players);

/// Each name over the games that it has won, if there are rows for both.
void draw_scores(kit::Canvas& canvas, kit::Rect area, Players players);

/// "2:05", rounded up so that 0:00 means that the time has run out.
[[nodiscard]] std::string clock_text(kit::Millis left);

/// The opponent's portrait, with its name and a remark, if that leaves `rows_to_leave`. With less
/// room, only the remark.
kit::Rect draw_opponent(kit::Canvas& canvas, kit::Rect area, Level level, Mood mood,
                        int rows_to_leave);

/// The latest moves that fit, each with its number. A wide area gets a frame, in which they have
/// their discs' colours.
void draw_moves(kit::Canvas& canvas, kit::Rect area, const Board& board,
                DiscColour opener_colour = DiscColour::red);

}  // namespace arcade::connect
