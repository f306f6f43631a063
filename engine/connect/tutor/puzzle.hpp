#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/computer/computer.hpp"
#include "engine/core/result.hpp"
#include "engine/progress/kept_rating.hpp"

namespace arcade::connect {

inline constexpr int longest_puzzle = 8;

enum class PuzzleGoal {
    /// Exactly one move wins, and the player goes on to finish the game.
    win,
    /// Exactly one move does not lose, and finding it is the whole task.
    hold,
};

/// What a puzzle is about, in the order in which they are taught.
enum class PuzzleTheme {
    winning_move,
    block,
    double_threat,
    stacked_threats,
    defence,
    forcing_moves,
    zugzwang,
    quiet_move,
};
inline constexpr int puzzle_theme_count = static_cast<int>(PuzzleTheme::quiet_move) + 1;

/// "double threat".
[[nodiscard]] std::string_view name_of(PuzzleTheme theme);
/// What its puzzles have in common, in a sentence.
[[nodiscard]] std::string_view summary_of(PuzzleTheme theme);

/// A position on the standard board in which exactly one move is right.
struct Puzzle {
    Board board;
    /// The N of "win in N" or, in a defence, the most that the opponent needs after a wrong move.
    int moves = 0;
    Column solution;
    PuzzleTheme theme = PuzzleTheme::winning_move;
    /// The rating, on the ladder's scale, at which it is solved half the time.
    int difficulty = 0;

    [[nodiscard]] PuzzleGoal goal() const {
        return theme == PuzzleTheme::block || theme == PuzzleTheme::defence ? PuzzleGoal::hold
                                                                            : PuzzleGoal::win;
    }

    bool operator==(const Puzzle&) const = default;
};

/// "Win in 3", "Defend".
[[nodiscard]] std::string task_of(const Puzzle& puzzle);

/// One line of a puzzle file: the position, N, the right column, the difficulty and the theme.
[[nodiscard]] std::string format_puzzle(const Puzzle& puzzle);

/// The puzzles of a file, in its order. Lines that start with # are comments.
[[nodiscard]] Result<std::vector<Puzzle>> parse_puzzles(std::string_view text);

/// What comes of a move in a puzzle.
struct PuzzleReply {
    /// For the player, counted from before the move.
    Forecast forecast;
    /// The longest defence, if the move wins in time and the game goes on.
    std::optional<Column> defence;
};

/// Answers a move in an open column, by a player who must win within `moves_left`. Nothing if
/// stopped.
[[nodiscard]] std::optional<PuzzleReply> answer_puzzle_move(const Board& board, Column column,
                                                            int moves_left, Computer& computer,
                                                            const std::stop_token& stop);

/// "Column A only ties.", for a move that does not do what the puzzle asks.
[[nodiscard]] std::string why_it_fails(Column column, Forecast forecast, int moves_left);

}  // namespace arcade::connect
