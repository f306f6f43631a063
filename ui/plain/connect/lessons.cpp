#include "ui/plain/connect/lessons.hpp"

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "engine/connect/study/lesson.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "ui/plain/connect/tutor_text.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

enum class ExerciseResult { clean, helped, skipped };

ExerciseResult set_exercise(const connect::Exercise& exercise, const Services& services,
                            connect::Computer& computer) {
    connect::Hints hints(exercise.board);
    ExerciseResult result = ExerciseResult::clean;
    const auto hint = [&] {
        result = ExerciseResult::helped;
        return exercise.answers.front();
    };
    while (const auto column = ask_solution(services.console, exercise.board, hint)) {
        if (!solver_is_open(services)) {
            Console::leave(Ending::quit);
        }
        const bool right = exercise.accepts(*column);
        const bool is_explained = right && !exercise.explanation.empty();
        services.console.say(
            (right ? "Right! " : "Not that one. ") +
            (is_explained ? exercise.explanation : hints.wait_for_reason(computer, column).text));
        if (right) {
            return result;
        }
        result = ExerciseResult::helped;
    }
    return ExerciseResult::skipped;
}

}  // namespace

void work_through(const connect::ExerciseSet& set, const Services& services,
                  connect::Computer& computer) {
    Console& console = services.console;
    for (int index = 0; index < std::ssize(set.exercises) && solver_is_open(services); ++index) {
        const connect::Exercise& exercise = set.exercises[index];
        console.say();
        console.say(fmt::format("{}, {} of {}.", set.title, index + 1, set.exercises.size()));
        show_board(console, exercise.board);
        console.say(fmt::format("You are {}. {}", mark(exercise.board.to_move()), exercise.task));
        if (const ExerciseResult result = set_exercise(exercise, services, computer);
            result != ExerciseResult::skipped) {
            set.on_solved(index, result == ExerciseResult::clean);
        }
    }
}

void take_lessons(const Services& services, connect::Computer& computer) {
    for (connect::Course course(asset("connect/lessons.txt"), services.preferences);;
         course.refresh()) {
        Menu menu{.title = "Lessons: " + course.progress(),
                  .default_key = std::to_string(course.next() + 1)};
        for (const connect::Lesson& lesson : course.lessons()) {
            menu.items.push_back({std::to_string(menu.items.size() + 1),
                                  lesson.title + (course.is_done(lesson) ? ": done" : ""),
                                  {lesson.id}});
        }
        menu.items.push_back({"B", "Back"});
        const int chosen = choose(services.console, menu);
        if (chosen == std::ssize(course.lessons())) {
            return;
        }
        work_through(course.exercises(course.lessons()[chosen]), services, computer);
    }
}

}  // namespace arcade::plain
