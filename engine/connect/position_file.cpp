#include "engine/connect/position_file.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

std::optional<int> parse_score(std::string_view word) {
    return parse_integer(word.starts_with('+') ? word.substr(1) : word);
}

/// Whether the words are a position and then a number that cannot be one more move of it.
bool ends_with_score(std::span<const std::string> words, Shape shape) {
    if (words.size() < 2 || !parse_score(words.back())) {
        return false;
    }
    const bool could_be_a_move = parse_score(words.back()) > 0;
    const bool after_run = words.size() == 2 && !parse_column(words.front(), shape);
    return (after_run || !could_be_a_move) && parse_position(words.first(words.size() - 1), shape);
}

Error score_refusal(std::span<const std::string> words, const Error& as_moves, Shape shape) {
    if (words.back() == "0" && parse_integer(words.front()) && parse_column(words.front(), shape)) {
        return {as_moves.message + " If the 0 is a score, remove it, or use arcade solve --check."};
    }
    return {fmt::format(
        "{} after the moves looks like a score. Remove it, or use arcade solve --check.",
        quote(words.back()))};
}

bool names_the_moves(std::string_view label) {
    constexpr std::array names = {"moves",    "position", "positions", "pos",
                                  "sequence", "link",     "url"};
    return std::ranges::count(names, lower_case(trim(label))) > 0;
}

/// Without their quotes, within which a separator is ordinary.
std::vector<std::string> fields_of(std::string_view line, char separator) {
    std::vector<std::string> fields(1);
    bool quoted = false;
    for (const char character : line) {
        if (character == '"') {
            quoted = !quoted;
        } else if (character == separator && !quoted) {
            fields.emplace_back();
        } else {
            fields.back() += character;
        }
    }
    return fields;
}

/// Text that starts with a letter, or is empty, and is not meant for moves.
bool is_label(std::string_view field, Shape shape) {
    const std::string_view text = trim(field);
    if (text.empty()) {
        return true;
    }
    const bool starts_with_letter =
        lower_case(text.substr(0, 1)) != upper_case(text.substr(0, 1)) ||
        (text.front() & 0x80) != 0;
    const bool is_column_or_cell =
        parse_column(text.substr(0, 1), shape) && (text.size() == 1 || is_digit(text[1]));
    return starts_with_letter && !is_column_or_cell && text.find('=') == std::string_view::npos &&
           !parse_position(text, shape);
}

/// A slip of the fingers on the first line must not pass for a header. So a header is several
/// labels, or else starts with a name that a column of positions would have.
bool is_header_row(std::string_view line, std::span<const std::string> words, Shape shape) {
    const auto all_labels = [&](std::span<const std::string> fields) {
        return std::ranges::all_of(
            fields, [&](const std::string& field) { return is_label(field, shape); });
    };
    if (const std::size_t mark = line.find_first_of(",;\t");
        mark != std::string_view::npos && words.size() > 1) {
        return all_labels(fields_of(line, line[mark]));
    }
    constexpr std::array names = {"move", "game", "games", "opening", "openings", "board", "line"};
    const std::string& name = words.front();
    return all_labels(words) &&
           (names_the_moves(name) || std::ranges::count(names, lower_case(name)) > 0);
}

/// A spreadsheet's row of units has a dash under a column that has none, and no figure anywhere.
bool could_be_units(std::span<const std::string> fields, std::size_t moves) {
    const auto is_figure = [](const std::string& field) {
        const std::size_t start = field.find_first_not_of(" +-");
        return start != std::string::npos && is_digit(field[start]) &&
               field.find('/') == std::string::npos;
    };
    return trim(fields[moves]) == "-" && std::ranges::none_of(fields, is_figure);
}

}  // namespace

std::optional<PositionFile::Header> PositionFile::header_of(std::string_view line) {
    const std::size_t mark = line.find_first_of(",;\t");
    if (mark == std::string_view::npos) {
        return std::nullopt;
    }
    const std::vector<std::string> labels = fields_of(line, line[mark]);
    if (std::ranges::count_if(labels, names_the_moves) != 1) {
        return std::nullopt;
    }
    Header header{.separator = line[mark], .fields = labels.size()};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (names_the_moves(labels[index])) {
            header.moves = index;
        } else if (lower_case(trim(labels[index])) == "score") {
            header.score = index;
        }
    }
    return header;
}

Result<std::string> PositionFile::wanted_fields(std::string_view line) const {
    if (!header_ || (format_.with_score && !header_->score) || trim(line).starts_with("# ")) {
        return std::string(line);
    }
    const std::vector<std::string> fields = fields_of(line, header_->separator);
    if (fields.size() != header_->fields) {
        return std::string(line);
    }
    if (trim(fields[header_->moves]).empty() && !split(line, ",;\t\" ").empty()) {
        return Error{"This row has no moves. The empty board is written as -."};
    }
    if (!has_position_ && could_be_units(fields, header_->moves)) {
        return Error{
            "This row could be units or the empty board. Remove it, or for the empty board put - "
            "alone on its line."};
    }
    return fields[header_->moves] + (format_.with_score ? "\n" + fields[*header_->score] : "");
}

Result<PositionLine> PositionFile::parse(std::span<const std::string> words) const {
    std::optional<int> score;
    if (format_.with_score) {
        score = parse_score(words.back());
        if (!score || words.size() < 2) {
            return Error{"With --check, a line is a position and then its score: 4453 -2."};
        }
        words = words.first(words.size() - 1);
    }
    const Result<Board> board = parse_position(words, format_.shape);
    if (!board) {
        const bool has_score = !score && ends_with_score(words, format_.shape);
        return has_score ? score_refusal(words, board.error(), format_.shape) : board.error();
    }
    if (board->over() && !format_.may_be_over) {
        return Error{"The game is already over."};
    }
    return PositionLine{*board, score};
}

std::optional<Result<PositionLine>> PositionFile::read(std::string_view line) {
    const Result<std::string> text = wanted_fields(line);
    const Result<std::vector<std::string>> words = text ? position_words(*text) : text.error();
    if (!words) {
        return words.error();
    }
    if (words->empty()) {
        in_grid_ = false;
        return std::nullopt;
    }
    Result<PositionLine> position = parse(*words);
    const bool is_grid = !position && looks_like_grid(*words, format_.shape);
    // A full row of 1s and 2s is a legal list of moves, so the rows above it decide.
    in_grid_ = could_be_grid_row(*words, format_.shape) && (in_grid_ || is_grid);
    const bool is_first = std::exchange(at_start_, false);
    if (in_grid_ || is_grid) {
        return grid_refusal();
    }
    // Below a title, only a row that names the column of moves is taken for the header.
    const bool may_be_header = is_first || (!has_position_ && !header_ && header_of(line));
    if (may_be_header && !position && is_header_row(line, *words, format_.shape)) {
        header_ = header_of(line);
        return std::nullopt;
    }
    has_position_ = has_position_ || position;
    return position;
}

}  // namespace arcade::connect
