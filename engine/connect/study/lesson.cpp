#include "engine/connect/study/lesson.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

/// Before a lesson's id.
constexpr std::string_view lesson_mark = "= ";

/// Lines that follow one another, without a blank one between.
using Paragraph = std::vector<std::string_view>;

std::vector<Paragraph> paragraphs_of(std::string_view text) {
    std::vector<Paragraph> paragraphs(1);
    for (const std::string_view line : split_lines(text)) {
        if (line.empty()) {
            paragraphs.emplace_back();
        } else if (!line.starts_with('#')) {
            paragraphs.back().push_back(line);
        }
    }
    std::erase(paragraphs, Paragraph{});
    return paragraphs;
}

Result<Exercise> parse_exercise(const Paragraph& lines) {
    const std::vector<std::string_view> words = split(lines[0], " ");
    if (words.size() != 2) {
        return Error{"An exercise begins with a position and its answers."};
    }
    const Result<Board> board = parse_position(words[0], Shape{});
    if (!board) {
        return board.error();
    }
    Exercise exercise{*board, std::string(lines[1]), open_columns_named(words[1], *board),
                      std::string(lines[2])};
    exercise.key = "lesson " + format_position(*board);
    if (board->over() || column_letters(exercise.answers) != words[1]) {
        return Error{"The answers must be open columns, from the left."};
    }
    return exercise;
}

Status add_paragraph(std::vector<Lesson>& lessons, const Paragraph& lines) {
    if (lines.size() != 3) {
        return Error{"A paragraph has three lines."};
    }
    if (lines[0].starts_with(lesson_mark)) {
        lessons.push_back({std::string(lines[0].substr(lesson_mark.size())), std::string(lines[1]),
                           std::string(lines[2])});
        return {};
    }
    Result<Exercise> exercise =
        lessons.empty() ? Error{"An exercise needs a lesson."} : parse_exercise(lines);
    if (!exercise) {
        return exercise.error();
    }
    lessons.back().exercises.push_back(*std::move(exercise));
    return {};
}

}  // namespace

Result<std::vector<Lesson>> parse_lessons(std::string_view text) {
    std::vector<Lesson> lessons;
    for (const Paragraph& lines : paragraphs_of(text)) {
        if (const Status added = add_paragraph(lessons, lines); !added) {
            return Error{fmt::format("{}: {}", quote(lines.front()), added.error().message)};
        }
    }
    if (std::ranges::any_of(lessons,
                            [](const Lesson& lesson) { return lesson.exercises.empty(); })) {
        return Error{"Every lesson needs an exercise."};
    }
    return lessons;
}

const Lesson& lesson_with(std::span<const Lesson> lessons, std::string_view id) {
    const auto found = std::ranges::find(lessons, id, &Lesson::id);
    if (found == lessons.end()) {
        throw std::out_of_range(fmt::format("There is no lesson {}.", quote(id)));
    }
    return *found;
}

}  // namespace arcade::connect
