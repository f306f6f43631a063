#include "engine/connect/study/lesson.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view lessons_preference = "connect4.lessons";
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

std::string so_many_done(std::ptrdiff_t done, std::size_t lessons) {
    return fmt::format("{} of {} done", done, lessons);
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

std::string course_progress(std::string_view text, Preferences& preferences) {
    const Fields done = preferences.recall(lessons_preference);
    std::vector<std::string_view> headings = split_lines(text);
    std::erase_if(headings, [](std::string_view line) { return !line.starts_with(lesson_mark); });
    const auto is_done = [&](std::string_view heading) {
        return done.contains(std::string(heading.substr(lesson_mark.size())));
    };
    return so_many_done(std::ranges::count_if(headings, is_done), headings.size());
}

Course::Course(std::string_view text, Preferences& preferences)
    : lessons_(*parse_lessons(text)), preferences_(&preferences) {
    refresh();
}

const Lesson& Course::lesson(std::string_view id) const {
    const auto found = std::ranges::find(lessons_, id, &Lesson::id);
    if (found == lessons_.end()) {
        throw std::out_of_range(fmt::format("There is no lesson {}.", quote(id)));
    }
    return *found;
}

int Course::next() const {
    const auto found =
        std::ranges::find_if_not(lessons_, [this](const Lesson& each) { return is_done(each); });
    return found == lessons_.end() ? 0 : static_cast<int>(found - lessons_.begin());
}

std::string Course::progress() const {
    return so_many_done(
        std::ranges::count_if(lessons_, [this](const Lesson& each) { return is_done(each); }),
        lessons_.size());
}

void Course::refresh() {
    done_ = preferences_->recall(lessons_preference);
}

ExerciseSet Course::exercises(const Lesson& lesson) const {
    return {lesson.title, lesson.exercises,
            [preferences = preferences_, id = lesson.id, count = std::ssize(lesson.exercises)](
                int index, bool /*clean*/) {
                if (index + 1 == count) {
                    preferences->remember(lessons_preference, {{id, "done"}});
                }
            }};
}

}  // namespace arcade::connect
