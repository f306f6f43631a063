#include "engine/connect/notation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr int single_digit_columns = 9;

/// The ASCII for what word processors, web pages and East Asian keyboards put in its place.
char32_t plain_form(char32_t character) {
    constexpr std::u32string_view separators =
        U"\u00A0\u2009\u200B\u202F\u3000\u3001\uFEFF\u2018\u2019\u201C\u201D";
    constexpr std::u32string_view dashes = U"\u2013\u2014\u2212";
    if (separators.find(character) != std::u32string_view::npos) {
        return U' ';
    }
    if (dashes.find(character) != std::u32string_view::npos) {
        return U'-';
    }
    const bool full_width = character >= U'\uFF01' && character <= U'\uFF5E';
    return full_width ? character - U'\uFF01' + U'!' : character;
}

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

std::vector<std::string> position_words(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::transform(characters, characters.begin(), plain_form);
    std::string plain = encode_utf8(characters);
    std::ranges::replace_if(plain, [](char c) { return c == ',' || c == ';'; }, '\n');
    std::vector<std::string> words;
    for (const std::string_view field : split_lines(plain)) {
        const std::vector<std::string_view> pieces = split(field, " \t\r|[]()\"'");
        // A move left out between commas must not pass unnoticed, as padding at the end may.
        if (pieces.empty()) {
            words.emplace_back();
        }
        for (const std::string_view piece : pieces) {
            // Data frames write a whole number as 4.0.
            words.emplace_back(piece.ends_with(".0") ? piece.substr(0, piece.size() - 2) : piece);
        }
    }
    while (!words.empty() && words.back().empty()) {
        words.pop_back();
    }
    return words;
}

Result<Board> parse_position(std::string_view text, Shape shape) {
    return parse_position(position_words(text), shape);
}

Result<Board> parse_position(std::span<const std::string> words, Shape shape) {
    Board board(shape);
    if (words.size() == 1 && words.front() == "-") {
        return board;
    }
    const std::vector<std::string> moves =
        words.size() == 1 ? moves_of_run(words.front(), shape)
                          : std::vector<std::string>(words.begin(), words.end());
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
