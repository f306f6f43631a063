#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/computer/computer.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect {

inline constexpr int shortest_puzzle = 2;
inline constexpr int longest_puzzle = 8;

/// A position on the standard board in which exactly one move wins.
struct Puzzle {
    Board board;
    /// The N of "win in N".
    int moves = 0;
    Column solution;

    bool operator==(const Puzzle&) const = default;
};

/// One line of a puzzle file: the position, N and the winning column.
[[nodiscard]] std::string format_puzzle(const Puzzle& puzzle);

/// The puzzles of a file, in its order. Lines that start with # are comments.
[[nodiscard]] Result<std::vector<Puzzle>> parse_puzzles(std::string_view text);

/// Days since 1 January 1970.
enum class Day : std::int32_t {};

/// The index of that day's puzzle, the same for everybody. None comes again until all have come.
[[nodiscard]] int puzzle_of_the_day(Day day, int puzzle_count);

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

}  // namespace arcade::connect
