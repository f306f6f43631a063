// The second step in reading a position: from words to a board.

#include "engine/connect/position_parser.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

using Words = std::span<const std::string>;

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool is_number(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, is_digit);
}

bool is_letter(std::string_view word) {
    return word.size() == 1 && is_ascii_letter(word.front());
}

bool is_cell(std::string_view word) {
    return !word.empty() && is_ascii_letter(word.front()) && is_number(word.substr(1));
}

bool is_move_number(std::string_view word) {
    return word.ends_with('.') && is_number(word.substr(0, word.size() - 1));
}

/// Digits after a letter are its height, so "d1d2" is two moves.
std::vector<std::string> split_run(std::string_view run, Shape shape) {
    std::vector<std::string> moves;
    for (const char32_t character : decode_utf8(run)) {
        const std::string piece = encode_utf8({&character, 1});
        const bool continues = !moves.empty() && is_digit(piece.front()) &&
                               (is_ascii_letter(moves.back().front()) ||
                                (has_two_digit_columns(shape) && is_number(moves.back())));
        if (continues) {
            moves.back() += piece;
        } else {
            moves.push_back(piece);
        }
    }
    return moves;
}

/// Among other words a run is taken only if it is of cells: in "4453 2" the 2 is probably a score.
std::vector<std::string> moves_in(std::string_view word, bool may_be_run, Shape shape) {
    if (const std::size_t last = word.find_last_not_of("!?"); last != std::string_view::npos) {
        word = word.substr(0, last + 1);
    }
    const std::vector<std::string_view> pieces = split(word, "-");
    if (pieces.size() > 1 && std::ssize(pieces) == std::ranges::count(word, '-') + 1) {
        return {pieces.begin(), pieces.end()};
    }
    std::vector<std::string> run = split_run(word, shape);
    if (!run.empty() && (may_be_run || std::ranges::all_of(run, is_cell))) {
        return run;
    }
    return {std::string(word)};
}

/// The moves and the move numbers, without a result such as 1-0 after them.
std::vector<std::string> tokens_of(Words words, Shape shape) {
    constexpr std::array results = {"1-0", "0-1", "1/2-1/2", "\u00BD-\u00BD"};
    if (words.size() > 1 && std::ranges::count(results, words.back()) > 0) {
        words = words.first(words.size() - 1);
    }
    const bool may_be_run = words.size() == 1 || std::ranges::any_of(words, is_move_number);
    std::vector<std::string> tokens;
    for (const std::string& word : words) {
        const std::vector<std::string> moves =
            is_move_number(word) ? std::vector{word} : moves_in(word, may_be_run, shape);
        tokens.insert(tokens.end(), moves.begin(), moves.end());
    }
    return tokens;
}

/// Numbers count from 1, and each has two moves, or else each has one. The last may have fewer.
Status check_numbering(Words tokens) {
    std::vector<int> moves_of_number;
    for (const std::string& token : tokens) {
        if (!is_move_number(token)) {
            if (!moves_of_number.empty()) {
                ++moves_of_number.back();
            }
            continue;
        }
        const int number = parse_integer(token.substr(0, token.size() - 1)).value_or(0);
        const auto expected = static_cast<int>(moves_of_number.size()) + 1;
        if (!is_move_number(tokens.front())) {
            return Error{fmt::format("{} looks like a move number, but the first move has none.",
                                     quote(token))};
        }
        if (number != expected) {
            return Error{
                number > expected
                    ? fmt::format("Move {} is missing: the next is numbered {}.", expected, number)
                    : fmt::format("Move {} is numbered {}.", expected, number)};
        }
        moves_of_number.push_back(0);
    }
    const int each = std::ranges::any_of(moves_of_number, [](int n) { return n > 1; }) ? 2 : 1;
    for (std::size_t index = 0; index < moves_of_number.size(); ++index) {
        const int moves = moves_of_number[index];
        if (moves > each || (moves < each && index + 1 < moves_of_number.size())) {
            return Error{fmt::format("Move {} has {}, where there should be {}.", index + 1,
                                     counted(moves, "disc"), each)};
        }
    }
    return {};
}

/// "1 d d 2 e e" and "d 1 d 2" are legal lists of columns, but hardly meant as such.
Status check_mixture(Words tokens) {
    if (tokens.size() > 1 && tokens[0] == "1" && (is_letter(tokens[1]) || is_cell(tokens[1]))) {
        return Error{
            "The 1 could be a column or a move number. Number the moves as in 1. d d 2. e, or use "
            "letters alone."};
    }
    if (tokens.size() > 1 && is_letter(tokens[0]) && tokens[1] == "1") {
        return Error{
            "The 1 could be a column or a height. Write cells as in d1 d2, or use letters alone."};
    }
    return {};
}

Result<Column> parse_column_from_zero(std::string_view text, Shape shape) {
    const int index = parse_integer(text).value_or(shape.columns);
    if (is_number(text) && index < shape.columns) {
        return Column{index};
    }
    if (Result<Column> column = parse_column(text, shape); column && is_letter(text)) {
        return column;
    }
    return Error{fmt::format("{} is not a column. With --from 0, they are 0 to {}.", quote(text),
                             shape.columns - 1)};
}

Status play_token(Board& board, std::string_view move, CountFrom from) {
    const Shape shape = board.shape();
    const auto parse = from == CountFrom::zero ? parse_column_from_zero : parse_column;
    const Result<Column> column = parse(is_cell(move) ? move.substr(0, 1) : move, shape);
    if (!column) {
        const bool run_together =
            has_two_digit_columns(shape) && move.size() > 1 && is_number(move);
        return Error{column.error().message + (run_together ? " Put spaces between numbers." : "")};
    }
    const std::optional<Cell> landing = board.landing(*column);
    if (is_cell(move) && landing && !board.over() &&
        parse_integer(move.substr(1)) != height_of(*landing, shape)) {
        return Error{fmt::format("{} cannot be played: the next disc in {} lands on {}, at {}.",
                                 quote(move), column->letter(), height_of(*landing, shape),
                                 cell_name(*landing, shape))};
    }
    return board.drop(*column);
}

Result<Board> play_tokens(Words tokens, Shape shape, CountFrom from) {
    for (const Status& form : {check_numbering(tokens), check_mixture(tokens)}) {
        if (!form) {
            return form.error();
        }
    }
    Board board(shape);
    for (const std::string& token : tokens) {
        if (const Status played = is_move_number(token) ? Status{} : play_token(board, token, from);
            !played) {
            return Error{
                fmt::format("Move {}: {}", board.move_count() + 1, played.error().message)};
        }
    }
    return board;
}

bool is_link(std::string_view word) {
    return word.find("://") != std::string_view::npos || word.starts_with("www.") ||
           word.starts_with(link_host) || word.find("pos=") != std::string_view::npos;
}

/// Other sites may count their columns otherwise, so their links are refused.
Result<std::string> moves_of_link(std::string_view link, Shape shape) {
    const std::size_t query = link.find('?') + 1;
    if (query > 1 && link.substr(0, query).find(link_host) == std::string_view::npos) {
        return Error{fmt::format("Only links to {} can be read.", link_host)};
    }
    if (shape != Shape{}) {
        return Error{
            "A link is a position of four in a row on 7 columns and 6 rows, not of this board."};
    }
    for (const std::string_view parameter : split(link.substr(query), "&")) {
        if (parameter.starts_with("pos=")) {
            return std::string(parameter.substr(4));
        }
    }
    return Error{"This link has no ?pos= with the moves."};
}

struct SymbolCount {
    /// What people and data sets write in a cell.
    int of_cells = 0;
    int others = 0;
};

SymbolCount count_symbols(Words words) {
    constexpr std::u32string_view cell_symbols =
        U"012xobry._*\u00B7\u25CB\u25CF\u26AA\u26AB\u2B1B\u2B1C\U0001F534\U0001F535\U0001F7E1";
    SymbolCount count;
    for (const std::string& word : words) {
        for (const char32_t symbol : decode_utf8(word == "-" ? "." : lower_case(word))) {
            if (cell_symbols.find(symbol) != std::u32string_view::npos) {
                ++count.of_cells;
            } else if (std::u32string_view(U"-+/\uFE0F").find(symbol) ==
                       std::u32string_view::npos) {
                ++count.others;
            }
        }
    }
    return count;
}

bool could_be_grid_row(Words words, Shape shape) {
    const SymbolCount symbols = count_symbols(words);
    return symbols.of_cells == shape.columns && symbols.others == 0 &&
           std::ranges::none_of(words, is_move_number);
}

}  // namespace

bool looks_like_grid(Words words, Shape shape) {
    const SymbolCount symbols = count_symbols(words);
    // It may be a row or two short, and labels or a result may come with it.
    if (symbols.of_cells * 3 >= shape.cells() * 2 && symbols.others <= symbols.of_cells / 3) {
        return true;
    }
    const auto is_column = [&](const std::string& token) {
        return static_cast<bool>(parse_column(token, shape));
    };
    return could_be_grid_row(words, shape) &&
           !std::ranges::all_of(tokens_of(words, shape), is_column);
}

bool counts_from_zero(Words words, Shape shape) {
    const std::vector<std::string> tokens = tokens_of(words, shape);
    return std::ranges::count(tokens, "0") > 0 && play_tokens(tokens, shape, CountFrom::zero);
}

Result<Board> parse_moves(Words words, Shape shape, CountFrom from) {
    if (words.empty() || (words.size() == 1 && words.front() == "-")) {
        return Board(shape);
    }
    if (const std::string first = lower_case(words.front()); is_link(first)) {
        const Result<std::string> moves = moves_of_link(first, shape);
        if (moves && words.size() > 1) {
            return Error{fmt::format("{} follows the link. Give the link alone.", quote(words[1]))};
        }
        return moves ? play_tokens(split_run(*moves, shape), shape, CountFrom::one) : moves.error();
    }
    Result<Board> board = play_tokens(tokens_of(words, shape), shape, from);
    // These are better reasons than the first bad move.
    if (!board && looks_like_grid(words, shape)) {
        return grid_refusal(shape);
    }
    if (!board && counts_from_zero(words, shape)) {
        return Error{"0 is not a column. Columns start at 1, and this list seems to count from 0."};
    }
    return board;
}

std::optional<Board> parse_plain_run(std::string_view text, Shape shape, CountFrom from) {
    if (has_two_digit_columns(shape) || !is_number(text)) {
        return std::nullopt;
    }
    std::optional<Board> board(shape);
    for (const char digit : text) {
        if (!board->drop(Column{digit - '0' - static_cast<int>(from)})) {
            return std::nullopt;
        }
    }
    return board;
}

std::optional<WrittenGrid> grid_in(std::string_view text, Shape shape, CountFrom from) {
    std::optional<WrittenGrid> grid = read_grid(text, shape);
    // A game that fills the board names every column, and a grid has only three symbols.
    if (grid && shape.columns <= 3) {
        const Result<std::vector<std::string>> words = position_words(text);
        if (words && parse_moves(*words, shape, from)) {
            return std::nullopt;
        }
    }
    return grid;
}

Result<Board> parse_position(std::string_view text, Shape shape) {
    if (const std::optional<WrittenGrid> grid = grid_in(text, shape, CountFrom::one)) {
        return game_reaching(*grid);
    }
    const Result<std::vector<std::string>> words = position_words(text);
    return words ? parse_moves(*words, shape, CountFrom::one) : words.error();
}

}  // namespace arcade::connect
