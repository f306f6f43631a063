#include "ui/connect/lines/board_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/reasons/best_line.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

/// "d2", or "row 5 column 4".
std::string cell_in_words(Cell cell, Shape shape, Entry entry) {
    return entry == Entry::column
               ? cell_name(cell, shape)
               : fmt::format("row {} column {}", cell.row + 1, cell.column.number());
}

constexpr const char* no_moves = "No disc has been played.";

}  // namespace

std::string winning_line_sentence(const Board& board, Entry entry) {
    std::vector<Cell> cells = board.winning_cells();
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.column, -cell.row); });
    std::string text = "The winning line is";
    for (const Cell& cell : cells) {
        if (cell != cells.front()) {
            text += cell == cells.back() ? " and" : ",";
        }
        text += " " + cell_in_words(cell, board.shape(), entry);
    }
    return text + ".";
}

std::string board_in_words(const Board& board) {
    return BoardText(Game({.start = board}, {}), Entry::column).description();
}

void show_board(lines::Console& console, const Board& board) {
    BoardText(Game({.start = board}, {}), Entry::column).show(console, false);
}

std::string BoardText::player(Side side) const {
    if (const Options& options = game_.options(); options.named()) {
        return fmt::format("{} ({})", options.names[static_cast<int>(side)], piece(side));
    }
    return entry_ == Entry::column ? "Player " + piece(side) : piece(side);
}

std::string BoardText::place(Cell cell) const {
    return entry_ == Entry::column
               ? column_name(cell.column)
               : fmt::format("row {}, column {}", cell.row + 1, cell.column.number());
}

std::string BoardText::last_move(Reader reader) const {
    const Board& board = game_.board();
    const std::string mover = player(other(board.to_move()));
    return entry_ == Entry::column ? move_sentence(mover, board, reader)
                                   : mover + " played " + place(board.last_cell().value()) + ".";
}

std::string BoardText::verdict() const {
    const std::optional<Side> winner = game_.winner();
    return result_sentence(winner ? std::optional(player(*winner)) : std::nullopt);
}

std::string BoardText::picture(std::optional<int> falling_row) const {
    const Board& board = game_.board();
    const std::optional<Cell> last = falling_row ? board.last_cell() : std::nullopt;
    const auto shown_at = [&](Cell cell) -> std::optional<Side> {
        if (last && cell == Cell{*falling_row, last->column}) {
            return board.at(*last);
        }
        return cell == last ? std::nullopt : board.at(cell);
    };
    std::string text;
    for (int row = 0; row < board.shape().rows; ++row) {
        for (int index = 0; index < board.shape().columns; ++index) {
            const std::optional<Side> side = shown_at({row, Column{index}});
            text += fmt::format("| {} ", side ? piece(*side).front() : '.');
        }
        text += entry_ == Entry::column ? "|\n" : fmt::format("| {}\n", row + 1);
    }
    std::string names;
    for (int index = 0; index < board.shape().columns; ++index) {
        text += "+---";
        names += fmt::format("{:>{}}", column_name(Column{index}), index == 0 ? 3 : 4);
    }
    return text + "+\n" + names + '\n';
}

std::string BoardText::column_sentence(Column column) const {
    const Board& board = game_.board();
    std::string pile;
    for (Cell cell{board.shape().rows - 1, column}; board.at(cell); --cell.row) {
        pile += (pile.empty() ? "" : ", ") + piece(*board.at(cell));
    }
    if (pile.empty()) {
        return fmt::format("Column {} is empty.", column_name(column));
    }
    return fmt::format("Column {}, from the bottom: {}.{}", column_name(column), pile,
                       board.landing(column) ? "" : " It is full.");
}

std::string BoardText::description() const {
    const Board& board = game_.board();
    std::string text;
    for (int index = 0; index < board.shape().columns; ++index) {
        if (board.at({board.shape().rows - 1, Column{index}})) {
            text += (text.empty() ? "" : "\n") + column_sentence(Column{index});
        }
    }
    return text.empty() ? "The board is empty." : text;
}

std::string BoardText::describe_last() const {
    const Board& board = game_.board();
    const std::optional<Cell> cell = board.last_cell();
    return cell ? fmt::format("The last move was {}'s, on {}.", piece(other(board.to_move())),
                              cell_in_words(*cell, board.shape(), entry_))
                : no_moves;
}

std::string BoardText::describe_moves() const {
    const Board& board = game_.board();
    std::string text;
    for (const Cell cell : cells_of(board.after(0), board.moves())) {
        text += (text.empty() ? "Moves: " : ", ") + cell_in_words(cell, board.shape(), entry_);
    }
    return text.empty() ? no_moves : text + ".";
}

Result<std::string> BoardText::describe_row(std::string_view typed) const {
    const Board& board = game_.board();
    const Shape shape = board.shape();
    const bool from_top = entry_ == Entry::row_column;
    const int number = parse_integer(typed).value_or(0);
    if (number < 1 || number > shape.rows) {
        return Error{fmt::format("Type row and its number, from 1 at the {} to {}.",
                                 from_top ? "top" : "bottom", shape.rows)};
    }
    std::string text;
    for (int index = 0; index < shape.columns; ++index) {
        const Cell cell{from_top ? number - 1 : shape.rows - number, Column{index}};
        if (const std::optional<Side> side = board.at(cell)) {
            text += fmt::format("{} {} {}", text.empty() ? ":" : ",", piece(*side),
                                from_top ? "in column " + column_name(cell.column)
                                         : "on " + cell_name(cell, shape));
        }
    }
    return fmt::format("Row {}{}.", number, text.empty() ? " is empty" : text);
}

Result<std::string> BoardText::describe_column(std::string_view typed) const {
    const Shape shape = game_.board().shape();
    if (typed.empty()) {
        return Error{fmt::format("Type column and which one, from {} to {}.",
                                 column_name(Column{0}), column_name(Column{shape.columns - 1}))};
    }
    return parse_column(typed, shape).map([this](Column column) {
        return column_sentence(column);
    });
}

void BoardText::show(lines::Console& console, bool dropped,
                     const std::optional<Animation>& animation) const {
    console.say();
    if (!console.options().pictures) {
        console.say(dropped ? last_move(reader_of(console)) : description());
        return;
    }
    dropped&& animation ? animate(console, *animation) : console.write(picture());
    console.say();
}

void BoardText::animate(lines::Console& console, const Animation& animation) const {
    const std::string at_rest = picture();
    const std::vector<std::string_view> lines = split_lines(at_rest);
    const auto height = static_cast<int>(lines.size());
    // The cursor takes one more line, below the board.
    if (!animation.fits(static_cast<int>(lines.front().size()), height + 1)) {
        console.write(at_rest);
        return;
    }
    const int step = std::min(50, 400 / game_.board().shape().rows);
    console.write(picture(0));
    for (int row = 1; row <= game_.board().last_cell().value().row; ++row) {
        animation.pause(step);
        // Only two lines change: go up to them, and come down again.
        const std::string frame = picture(row);
        const std::vector<std::string_view> rows = split_lines(frame);
        console.write(fmt::format("\r\x1b[{}A{}\n{}\n\x1b[{}B", height - row + 1, rows[row - 1],
                                  rows[row], height - row - 1));
    }
}

std::string BoardText::piece(Side side) const {
    if (entry_ == Entry::column) {
        return {mark(side)};
    }
    return game_.options().colour_of(side) == DiscColour::red ? "Red" : "Black";
}

std::string BoardText::column_name(Column column) const {
    return entry_ == Entry::column ? std::string{column.letter()} : std::to_string(column.number());
}

}  // namespace arcade::connect
