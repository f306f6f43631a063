#include "app/commands/position_lines.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "engine/core/line_reader.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using Words = std::span<const std::string>;

std::optional<int> parse_score(std::string_view word) {
    return parse_integer(word.starts_with('+') ? word.substr(1) : word);
}

/// Whether the words are a position and then a number that cannot be one more move of it.
bool ends_with_score(Words words, connect::Shape shape) {
    if (words.size() < 2 || !parse_score(words.back())) {
        return false;
    }
    const bool could_be_a_move = parse_score(words.back()) > 0;
    const bool after_run = words.size() == 2 && !connect::parse_column(words.front(), shape);
    return (after_run || !could_be_a_move) &&
           connect::parse_position(words.first(words.size() - 1), shape);
}

Result<PositionLine> parse_position_line(Words words, connect::Shape shape, Scores scores) {
    std::optional<int> score;
    if (scores == Scores::expected) {
        score = parse_score(words.back());
        if (!score || words.size() < 2) {
            return Error{"With --check, a line is a position and then its score: 4453 -2."};
        }
        words = words.first(words.size() - 1);
    }
    const Result<connect::Board> board = connect::parse_position(words, shape);
    if (!board && !score && ends_with_score(words, shape)) {
        return Error{fmt::format(
            "{} after the moves looks like a score. Remove it, or use arcade solve --check.",
            quote(words.back()))};
    }
    if (!board) {
        return board.error();
    }
    if (board->over()) {
        return Error{"The game is already over."};
    }
    return PositionLine{*board, score};
}

/// A # straight after a comma is a spreadsheet's error, as in 4,#N/A,5, and no comment.
std::string_view without_comment(std::string_view line) {
    const std::string_view before = line.substr(0, line.find('#'));
    return before.ends_with(',') || before.ends_with(';') ? line : before;
}

Status answer_line(std::string_view line, connect::Shape shape, Scores scores,
                   const PositionAnswerer& answer) {
    const std::vector<std::string> words = connect::position_words(without_comment(line));
    if (words.empty()) {
        return {};
    }
    const Result<PositionLine> position = parse_position_line(words, shape, scores);
    return position ? answer(*position) : position.error();
}

std::runtime_error unreadable(const std::string& source) {
    const std::string reason = std::generic_category().message(errno);
    const bool looks_like_moves = !source.empty() && std::ranges::all_of(source, is_digit);
    return std::runtime_error(fmt::format(
        "Cannot read {}: {}.{}", source, reason,
        looks_like_moves ? fmt::format(" For that position, use: echo {} | arcade ...", source)
                         : ""));
}

}  // namespace

connect::Shape shape_from(const Arguments& arguments) {
    connect::Shape shape;
    shape.connect =
        arguments.integer("--connect", 2, connect::most_columns).value_or(shape.connect);
    shape.rows = arguments.integer("--rows", 1, connect::most_rows).value_or(shape.rows);
    shape.columns =
        arguments.integer("--columns", 1, connect::most_columns).value_or(shape.columns);
    if (const Status allowed = check_shape(shape); !allowed) {
        throw UsageError(allowed.error().message);
    }
    return shape;
}

Option position_file_option() {
    return {"FILE", "FILE", "Positions, one a line, such as 4453; standard input by default"};
}

ExitStatus answer_positions(const Arguments& arguments, const Streams& streams,
                            connect::Shape shape, Scores scores, const PositionAnswerer& answer) {
    const std::string path = arguments.text("FILE").value_or("-");
    const std::string source = path == "-" ? "standard input" : printable(path);
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        if (!file) {
            throw unreadable(source);
        }
    }
    std::istream& in = file.is_open() ? file : streams.in;

    ExitStatus status = ExitStatus::success;
    LineReader reader(in);
    while (const std::optional<Result<std::string>> line = reader.next()) {
        const Status answered = *line ? answer_line(**line, shape, scores, answer) : line->error();
        if (!streams.out.flush()) {
            throw std::runtime_error("Cannot write to standard output.");
        }
        if (!answered) {
            streams.err << fmt::format("arcade: line {}: {}\n", reader.line_number(),
                                       answered.error().message)
                        << std::flush;
            status = ExitStatus::failure;
        }
    }
    if (in.bad()) {
        throw unreadable(source);
    }
    return status;
}

}  // namespace arcade::app
