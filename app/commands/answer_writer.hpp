#pragma once

#include <string>

#include "app/commands/input_lines.hpp"

namespace arcade::app {

/// Writes answers to standard output, and errors to standard error. As JSON, every question gets
/// one object on standard output, good or bad.
class AnswerWriter {
public:
    AnswerWriter(const Streams& streams, bool as_json, bool spaces_answers)
        : streams_(streams), as_json_(as_json), spaces_answers_(spaces_answers) {}

    void write(const Question& question, const Result<Answer>& answer);

    /// Throws if anything was lost.
    void flush();

    [[nodiscard]] ExitStatus status() const { return status_; }

private:
    void report(const Question& question, const Error& error);

    const Streams& streams_;
    bool as_json_;
    bool spaces_answers_;
    bool has_answered_ = false;
    std::string last_refusal_of_all_;
    ExitStatus status_ = ExitStatus::success;
};

}  // namespace arcade::app
