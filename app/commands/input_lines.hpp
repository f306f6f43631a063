#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "app/commands/command.hpp"
#include "app/input/question.hpp"

namespace arcade::app {

/// One question, and who is to answer it.
struct Task {
    const std::string& text;
    std::int64_t line_number;
    /// From 0. Each has one task at a time.
    int thread;
    /// No other task is under way, so this one may use every thread, and show its progress.
    bool is_alone;
};

struct Answer {
    /// Without its last line feed. Under --json it is one object.
    std::string text;
    /// A failure that has an answer all the same.
    Status status;
};

struct Answerer {
    std::function<Result<Answer>(const Task&)> answer;
    /// What to add to the complaint about a file of that name, which may have been meant as a line.
    std::function<std::string(const std::string&)> advise_on_file;
    /// How many may call `answer` at once.
    int threads = 1;
    /// An empty line goes between the answers, unless they are JSON.
    bool spaces_answers = false;
};

/// --field, --threads and the FILE argument, after a command's own options.
[[nodiscard]] std::vector<Option> with_input_options(std::vector<Option> options, Option file);

/// Throws UsageError.
[[nodiscard]] int threads_from(const Arguments& arguments);

/// Answers and flushes each question of FILE, or of standard input, in order and as it comes. A bad
/// one is reported and makes the status a failure; the others are still answered.
[[nodiscard]] ExitStatus answer_lines(const Arguments& arguments, const Streams& streams,
                                      QuestionFormat& format, const Answerer& answerer);

}  // namespace arcade::app
