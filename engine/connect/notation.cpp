#include "engine/connect/notation.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::connect {

Result<Column> parse_column(std::string_view text, Shape shape) {
    const std::string name = upper_case(trim(text));
    const bool is_letter = name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z';
    const int number = is_letter ? name[0] - 'A' + 1 : parse_integer(name).value_or(0);
    if (number < 1 || number > shape.columns) {
        return Error{fmt::format("{} is not a column. Use A to {}, or 1 to {}.", quote(trim(text)),
                                 Column{shape.columns - 1}.letter(), shape.columns)};
    }
    return Column{number - 1};
}

Result<Column> parse_open_column(std::string_view text, const Board& board) {
    Result<Column> column = parse_column(text, board.shape());
    const Status dropped = column ? Board(board).drop(*column) : Status{};
    return dropped ? column : dropped.error();
}

Result<int> parse_row(std::string_view text, Shape shape) {
    const int number = parse_integer(trim(text)).value_or(0);
    if (number < 1 || number > shape.rows) {
        return Error{fmt::format("{} is not a row. Use 1 for the top to {} for the bottom.",
                                 quote(trim(text)), shape.rows)};
    }
    return number - 1;
}

Status check_landing(const Board& board, Cell cell) {
    const std::optional<Cell> landing = board.landing(cell.column);
    if (!landing) {
        return Error{fmt::format("Column {} is full.", cell.column.number())};
    }
    if (*landing != cell) {
        return Error{
            fmt::format("{}: a piece in column {} lands in row {}.",
                        board.at(cell) ? "That cell is taken" : "Nothing holds that cell up",
                        cell.column.number(), landing->row + 1)};
    }
    return {};
}

int height_of(Cell cell, Shape shape) {
    return shape.rows - cell.row;
}

std::string cell_name(Cell cell, Shape shape) {
    return fmt::format("{}{}", static_cast<char>('a' + cell.column.index), height_of(cell, shape));
}

std::string cell_names(std::span<const Cell> cells, Shape shape, std::string_view separator) {
    std::string names;
    for (const Cell cell : cells) {
        names += fmt::format("{}{}", names.empty() ? "" : separator, cell_name(cell, shape));
    }
    return names;
}

std::string format_position(const Board& board) {
    std::string run;
    for (const Column column : board.moves()) {
        run += has_two_digit_columns(board.shape()) ? column.letter()
                                                    : static_cast<char>('0' + column.number());
    }
    return run.empty() ? "-" : run;
}

std::optional<std::string> position_link(const Board& board) {
    if (board.shape() != Shape{}) {
        return std::nullopt;
    }
    return fmt::format("https://{}/?pos={}", link_host,
                       board.moves().empty() ? "" : format_position(board));
}

std::string game_name(Shape shape) {
    return shape.connect == 4 ? "Connect Four" : fmt::format("Connect {}", shape.connect);
}

}  // namespace arcade::connect
