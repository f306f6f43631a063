#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/commands/connect_commands.hpp"
#include "app/commands/position_lines.hpp"
#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/study/lesson.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using ReviewJson = nlohmann::ordered_json;

ReviewJson score_json(const connect::Board& board, std::optional<connect::Forecast> value) {
    return value ? ReviewJson(score_of(board, *value)) : ReviewJson();
}

ReviewJson column_numbers(const std::vector<connect::Column>& columns) {
    ReviewJson numbers = ReviewJson::array();
    for (const connect::Column column : columns) {
        numbers.push_back(column.number());
    }
    return numbers;
}

/// Null where every column has a score, and on a board without estimates.
ReviewJson estimate_json(const connect::Board& board, const connect::Turn& turn) {
    if (turn.chances.empty()) {
        return {};
    }
    ReviewJson chances = ReviewJson::array();
    for (connect::Column column; column.index < board.shape().columns; ++column.index) {
        chances.push_back(turn.chances.contains(column) ? ReviewJson(turn.chances.at(column))
                                                        : ReviewJson());
    }
    return {{"chances", chances},
            {"preferred", most_promising(turn.values, turn.chances).number()},
            {"lost", turn.chance_lost()},
            {"doubtful", turn.is_doubtful()}};
}

ReviewJson move_number(const connect::Turn* turn) {
    return turn != nullptr ? ReviewJson(turn->index + 1) : ReviewJson();
}

ReviewJson turn_json(const connect::Board& board, const connect::Turn& turn) {
    const connect::ColumnValues& values = turn.values;
    const connect::Reason& reason = turn.reason;
    ReviewJson scores = ReviewJson::array();
    for (int index = 0; index < board.shape().columns; ++index) {
        scores.push_back(score_json(board, values.of(connect::Column{index})));
    }
    ReviewJson cells = ReviewJson::array();
    for (const connect::Cell cell : reason.cells) {
        cells.push_back(cell_name(cell, board.shape()));
    }
    std::vector<connect::Column> best = values.best_columns();
    if (reason.fault) {
        std::erase(best, turn.played);
    }
    return {{"column", turn.played.number()},
            {"best", column_numbers(best)},
            {"score", score_json(board, values.of(turn.played))},
            {"best_score", score_json(board, values.complete() ? values.best() : std::nullopt)},
            {"verdict", name_of(turn.grade)},
            {"reason", reason.fault ? ReviewJson(name_of(*reason.fault)) : ReviewJson()},
            {"text", reason.text},
            {"scores", scores},
            {"exact", values.complete()},
            {"cells", cells},
            {"line", column_numbers(reason.line)},
            {"lesson", reason.fault ? ReviewJson(reason.lesson) : ReviewJson()},
            {"estimate", estimate_json(board, turn)}};
}

ReviewJson review_json(const connect::Review& review) {
    ReviewJson turns = ReviewJson::array();
    for (const connect::Turn& turn : review.turns()) {
        // A move that was given is left as null.
        turns[turn.index] = turn_json(review.game().after(turn.index), turn);
    }
    const auto accuracy = [&](connect::Side side) {
        const std::optional<int> percent = review.accuracy(side).percent();
        return percent ? ReviewJson(*percent) : ReviewJson();
    };
    return {
        {"moves", format_position(review.game())},
        {"accuracy", ReviewJson::array({accuracy(connect::Side::o), accuracy(connect::Side::x)})},
        {"turning_point", move_number(review.turning_point())},
        {"turns", turns},
        {"estimated_turning_point", move_number(review.most_doubtful())}};
}

std::string lesson_title(std::string_view id) {
    static const std::vector<connect::Lesson> lessons =
        *connect::parse_lessons(asset("connect/lessons.txt"));
    return std::ranges::find(lessons, id, &connect::Lesson::id)->title;
}

std::string review_as_text(const connect::Review& review, std::string_view comment) {
    std::string text =
        format_position(review.game()) + (comment.empty() ? "" : " # " + printable(comment));
    for (const std::string& line : review_report({.board = review.game()}, review, lesson_title)) {
        text += '\n' + line;
    }
    return text;
}

ExitStatus run_review(const Arguments& arguments, const Streams& streams) {
    const int threads = threads_from(arguments);
    std::vector<connect::Computer> computers(threads, connect::Computer(asset("connect/book.bin")));
    const auto answer = [&](const connect::PositionLine& line, const Task& task) -> Answer {
        const std::string_view comment = connect::comment_in(task.text);
        const int given = std::min(connect::given_moves_in(comment), line.board.move_count());
        const connect::Review review =
            completed(connect::Review(line.board, std::nullopt, given), computers[task.thread]);
        return {arguments.has("--json") ? review_json(review).dump()
                                        : review_as_text(review, comment)};
    };
    return answer_positions(arguments, streams,
                            {.shape = shape_from(arguments), .may_be_over = true},
                            {.threads = threads, .spaces_answers = true}, answer);
}

}  // namespace

Command review_command() {
    return {.name = "review",
            .summary = "Find and explain the mistakes in each Connect Four game",
            .options = with_shape_options(
                {}, with_position_options({}, "Games, one a line, finished or not")),
            .run = run_review};
}

}  // namespace arcade::app
