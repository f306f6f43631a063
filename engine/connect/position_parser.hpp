#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/connect/written_grid.hpp"
#include "engine/core/result.hpp"

// The steps of `parse_position`, for text that holds more than a position.

namespace arcade::connect {

/// The number of the leftmost column.
enum class CountFrom { zero = 0, one = 1 };

/// The grid that the text is, unless it is also a legal list of moves.
[[nodiscard]] std::optional<WrittenGrid> grid_in(std::string_view text, Shape shape,
                                                 CountFrom from);

/// A quick way with the commonest form, such as 4453. Nothing for any other, or an illegal move.
[[nodiscard]] std::optional<Board> parse_plain_run(std::string_view text, Shape shape,
                                                   CountFrom from);

/// Drops comments and punctuation. A move number becomes a word such as "2.", and nothing between
/// two commas an empty word.
[[nodiscard]] Result<std::vector<std::string>> position_words(std::string_view text);

[[nodiscard]] Result<Board> parse_moves(std::span<const std::string> words, Shape shape,
                                        CountFrom from);

/// Whether the words have a move in column 0, and are a legal game if that is the leftmost.
[[nodiscard]] bool counts_from_zero(std::span<const std::string> words, Shape shape);

/// Whether words that are no position are most of a grid in any symbols, or a row of one.
[[nodiscard]] bool looks_like_grid(std::span<const std::string> words, Shape shape);

}  // namespace arcade::connect
