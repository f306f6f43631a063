#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/study/exercise.hpp"
#include "engine/core/archive.hpp"

namespace arcade::connect {

struct Lesson {
    /// As a Reason names it, and as it is saved: "double-threats".
    std::string id;
    std::string title;
    /// What it teaches, in a sentence.
    std::string summary;
    /// There is at least one.
    std::vector<Exercise> exercises;
};

/// assets/connect/lessons.txt explains the format.
[[nodiscard]] Result<std::vector<Lesson>> parse_lessons(std::string_view text);

/// Course::progress, without the cost of setting up every exercise.
[[nodiscard]] std::string course_progress(std::string_view text, Preferences& preferences);

/// The lessons in their order, and which of them one player has finished.
class Course {
public:
    /// The text is a valid file of lessons.
    Course(std::string_view text, Preferences& preferences);

    [[nodiscard]] const std::vector<Lesson>& lessons() const { return lessons_; }
    /// The id is a lesson's.
    [[nodiscard]] const Lesson& lesson(std::string_view id) const;

    [[nodiscard]] bool is_done(const Lesson& lesson) const { return done_.contains(lesson.id); }
    /// The index of the first lesson that is still to do, or 0.
    [[nodiscard]] int next() const;
    /// "3 of 11 done".
    [[nodiscard]] std::string progress() const;
    /// Takes in what has been finished since.
    void refresh();

    /// Solving the last of them finishes the lesson.
    [[nodiscard]] ExerciseSet exercises(const Lesson& lesson) const;

private:
    std::vector<Lesson> lessons_;
    Preferences* preferences_;
    Fields done_;
};

}  // namespace arcade::connect
