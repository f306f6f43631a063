#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/connect/game.hpp"
#include "engine/connect/game_text.hpp"
#include "ui/lines/console.hpp"

namespace arcade::connect {

/// How a move is typed. By column, O plays X on lettered columns. By row and column, Red plays
/// Black on a numbered grid.
enum class Entry { column, row_column };

/// What a terminal that can move its cursor lends to a falling piece.
struct Animation {
    /// Whether that much text is on the screen whole, as it must be to be drawn over.
    std::function<bool(int width, int height)> fits;
    std::function<void(int milliseconds)> pause;
};

/// "The winning line is a1, b1, c1 and d1.", for a board that has a winner.
[[nodiscard]] std::string winning_line_sentence(const Board& board, Entry entry = Entry::column);

/// Whom that console's sentences are for.
[[nodiscard]] inline Reader reader_of(const lines::Console& console) {
    return console.is_scripted() ? Reader::script : Reader::person;
}

/// A board without a game, in the terms of entry by column.
[[nodiscard]] std::string board_in_words(const Board& board);
/// After an empty line: drawn, or with --words described.
void show_board(lines::Console& console, const Board& board);

/// Puts a game into words and pictures, in the terms of one kind of entry.
class BoardText {
public:
    /// The game must outlive it.
    BoardText(const Game& game, Entry entry) : game_(game), entry_(entry) {}

    /// "Player O", or "Red"; with names, "Ann (O)".
    [[nodiscard]] std::string player(Side side) const;
    /// "D", or "row 6, column 4".
    [[nodiscard]] std::string place(Cell cell) const;
    [[nodiscard]] std::string verdict() const;

    /// A line for each column that holds a piece, without a last line feed.
    [[nodiscard]] std::string description() const;

    /// "The last move was X's, on d2."
    [[nodiscard]] std::string describe_last() const;
    /// "Moves: d1, d2, e1."
    [[nodiscard]] std::string describe_moves() const;
    /// "Row 2: O on c2, X on d2." Rows have the numbers that the cells' names give them.
    [[nodiscard]] Result<std::string> describe_row(std::string_view typed) const;
    [[nodiscard]] Result<std::string> describe_column(std::string_view typed) const;

    /// After an empty line, the board. With --words, the last move if `dropped`, and otherwise the
    /// description.
    void show(lines::Console& console, bool dropped,
              const std::optional<Animation>& animation = {}) const;

private:
    /// "Player O played d2."
    [[nodiscard]] std::string last_move(Reader reader) const;
    /// "Column D, from the bottom: O, X."
    [[nodiscard]] std::string column_sentence(Column column) const;
    /// The last piece is shown in `falling_row`, if there is one, instead of where it rests.
    [[nodiscard]] std::string picture(std::optional<int> falling_row = std::nullopt) const;
    /// Draws the board while its last piece falls, or just once if it does not fit.
    void animate(lines::Console& console, const Animation& animation) const;
    [[nodiscard]] std::string piece(Side side) const;
    [[nodiscard]] std::string column_name(Column column) const;

    const Game& game_;
    Entry entry_;
};

}  // namespace arcade::connect
