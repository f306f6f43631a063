#include "app/commands/answer_writer.hpp"

#include <ostream>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json_line.hpp"

namespace arcade::app {
namespace {

std::string json_string(const std::string& text) {
    return json_line(nlohmann::ordered_json(text));
}

/// The answer's own object, with what every command adds to it.
std::string object_for(const Question& question, std::string_view answer, const Status& status) {
    std::string object = fmt::format(R"({{"line_number":{})", question.line_number);
    if (!answer.empty()) {
        object.append(",").append(answer.substr(1, answer.size() - 2));
    }
    if (!status) {
        object += R"(,"error":)" + json_string(status.error().message);
    }
    if (question.row) {
        object += R"(,"row":{)";
        for (const auto& [name, cell] : *question.row) {
            object +=
                (object.back() == '{' ? "" : ",") + json_string(name) + ':' + json_string(cell);
        }
        object += '}';
    }
    return object + "}\n";
}

}  // namespace

void AnswerWriter::write(const Question& question, const Result<Answer>& answer) {
    const Status status = answer ? answer->status : answer.error();
    if (as_json_) {
        streams_.out << object_for(question, answer ? answer->text : std::string_view(), status);
    } else if (answer) {
        const bool follows = std::exchange(has_answered_, true);
        streams_.out << (follows && spaces_answers_ ? "\n" : "") << answer->text << '\n';
    }
    if (!status) {
        report(question, status.error());
    }
}

void AnswerWriter::report(const Question& question, const Error& error) {
    status_ = ExitStatus::failure;
    if (question.refuses_all &&
        std::exchange(last_refusal_of_all_, error.message) == error.message) {
        return;
    }
    flush();
    streams_.err << fmt::format("arcade: line {}: {}\n", question.line_number, error.message)
                 << std::flush;
}

void AnswerWriter::flush() {
    if (!streams_.out.flush()) {
        throw std::runtime_error("Cannot write to standard output.");
    }
}

}  // namespace arcade::app
