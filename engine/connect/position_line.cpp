#include "engine/connect/position_line.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view given_moves_label = " Given moves: ";

std::optional<int> parse_score(std::string_view word) {
    return parse_integer(word.starts_with('+') ? word.substr(1) : word);
}

/// Whether the words are a position and then a number that cannot be one more move of it.
bool ends_with_score(std::span<const std::string> words, const LineFormat& format) {
    if (words.size() < 2 || !parse_score(words.back())) {
        return false;
    }
    const bool could_be_a_move = parse_score(words.back()) > 0;
    const bool after_run = words.size() == 2 && !parse_column(words.front(), format.shape);
    return (after_run || !could_be_a_move) &&
           parse_moves(words.first(words.size() - 1), format.shape, format.from);
}

Error score_refusal(std::span<const std::string> words, const Error& as_moves, Shape shape) {
    if (words.back() == "0" && parse_integer(words.front()) && parse_column(words.front(), shape)) {
        return {as_moves.message + " If the 0 is a score, remove it, or use arcade solve --check."};
    }
    return {fmt::format(
        "{} after the moves looks like a score. Remove it, or use arcade solve --check.",
        quote(words.back()))};
}

Error missing_score() {
    return {"With --check, a line is a position and then its score: 4453 -2."};
}

Result<PositionLine> line_of_grid(const WrittenGrid& written, const LineFormat& format) {
    if (!format.with_score) {
        return game_reaching(written).map(
            [](Board board) { return PositionLine{std::move(board)}; });
    }
    const std::optional<int> score = parse_score(written.rest);
    if (!score && !written.outcome) {
        return missing_score();
    }
    return game_reaching(written.grid).map([&](Board board) {
        const int sign = board.to_move() == Side::o ? 1 : -1;
        return PositionLine{std::move(board), score ? *score : *written.outcome * sign, !score};
    });
}

Result<PositionLine> line_of_words(std::span<const std::string> words, const LineFormat& format) {
    std::optional<int> score;
    if (format.with_score) {
        score = words.size() < 2 ? std::nullopt : parse_score(words.back());
        if (!score) {
            return missing_score();
        }
        words = words.first(words.size() - 1);
    }
    Result<Board> board = parse_moves(words, format.shape, format.from);
    if (!board) {
        const bool has_score = !score && ends_with_score(words, format);
        return has_score ? score_refusal(words, board.error(), format.shape) : board.error();
    }
    return PositionLine{*std::move(board), score};
}

Result<PositionLine> line_of(std::string_view text, const LineFormat& format) {
    if (std::optional<Board> board = parse_plain_run(text, format.shape, format.from);
        board && !format.with_score) {
        return PositionLine{*std::move(board)};
    }
    if (const std::optional<WrittenGrid> grid = grid_in(text, format.shape, format.from)) {
        return line_of_grid(*grid, format);
    }
    const Result<std::vector<std::string>> words = position_words(text);
    // An empty list is how a program writes the empty board.
    if (words && words->empty() && trim(text) != "[]") {
        return Error{"There are no moves here. The empty board is written as -."};
    }
    return words ? line_of_words(*words, format) : words.error();
}

}  // namespace

std::string_view comment_in(std::string_view text) {
    const std::size_t mark = text.find('#');
    return mark == std::string_view::npos
               ? std::string_view{}
               : trim(text.substr(mark + 1, text.find('\n', mark) - mark - 1));
}

std::string given_moves_note(int count) {
    return count == 0 ? "" : fmt::format("{}{}", given_moves_label, count);
}

int given_moves_in(std::string_view comment) {
    const std::size_t at = comment.rfind(given_moves_label);
    return at == std::string_view::npos
               ? 0
               : std::max(0,
                          parse_integer(comment.substr(at + given_moves_label.size())).value_or(0));
}

Result<PositionLine> parse_position_line(std::string_view text, const LineFormat& format) {
    Result<PositionLine> line = line_of(text, format);
    if (line && line->board.over() && !format.may_be_over) {
        return Error{"The game is already over."};
    }
    return line;
}

}  // namespace arcade::connect
