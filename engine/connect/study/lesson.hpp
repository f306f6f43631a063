#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/connect/study/exercise.hpp"
#include "engine/core/result.hpp"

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

/// The id is one of theirs.
[[nodiscard]] const Lesson& lesson_with(std::span<const Lesson> lessons, std::string_view id);

}  // namespace arcade::connect
