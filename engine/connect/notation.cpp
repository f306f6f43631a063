#include "engine/connect/notation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr int single_digit_columns = 9;

/// Splits a run into its moves.
std::vector<std::string> moves_of_run(std::string_view run, Shape shape) {
    std::vector<std::string> moves;
    for (const char32_t character : decode_utf8(run)) {
        const std::string move = encode_utf8({&character, 1});
        const bool continues_number = shape.columns > single_digit_columns && is_digit(move[0]) &&
                                      !moves.empty() && is_digit(moves.back().back());
        if (continues_number) {
            moves.back() += move;
        } else {
            moves.push_back(move);
        }
    }
    return moves;
}

}  // namespace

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

Result<Board> parse_position(std::string_view text, Shape shape) {
    Board board(shape);
    if (trim(text) == "-") {
        return board;
    }
    const std::vector<std::string_view> tokens = split(trim(text), " \t,;");
    const std::vector<std::string> moves =
        tokens.size() == 1 ? moves_of_run(tokens.front(), shape)
                           : std::vector<std::string>(tokens.begin(), tokens.end());
    for (const std::string& move : moves) {
        const Result<Column> column = parse_column(move, shape);
        if (const Status dropped = column ? board.drop(*column) : column.error(); !dropped) {
            const bool run_together = !column && shape.columns > single_digit_columns &&
                                      move.size() > 1 && is_digit(move.front());
            return Error{fmt::format("Move {}: {}{}", board.move_count() + 1,
                                     dropped.error().message,
                                     run_together ? " Put spaces between numbers." : "")};
        }
    }
    return board;
}

std::string format_position(const Board& board) {
    std::string run;
    for (const Column column : board.moves()) {
        run += board.shape().columns > single_digit_columns
                   ? column.letter()
                   : static_cast<char>('0' + column.number());
    }
    return run.empty() ? "-" : run;
}

std::string game_name(Shape shape) {
    return shape.connect == 4 ? "Connect Four" : fmt::format("Connect {}", shape.connect);
}

}  // namespace arcade::connect
