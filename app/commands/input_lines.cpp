#include "app/commands/input_lines.hpp"

#include <atomic>
#include <cerrno>
#include <exception>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <system_error>
#include <thread>

#include <fmt/format.h>

#include "app/commands/answer_writer.hpp"
#include "app/input/question_reader.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr int most_answering_threads = 64;
/// Enough that threads seldom wait for the last of a batch, and few enough to keep memory level.
constexpr std::size_t most_in_batch = 4096;

Result<Answer> answer_to(const Question& question, const Answerer& answerer, int thread,
                         bool is_alone) {
    return question.text ? answerer.answer({*question.text, question.line_number, thread, is_alone})
                         : question.text.error();
}

/// Each thread takes the next question, and writes the answers that no earlier one holds up.
void share_out(const std::vector<Question>& batch, const Answerer& answerer, AnswerWriter& writer) {
    std::vector<std::optional<Result<Answer>>> answers(batch.size());
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t written = 0;
    std::exception_ptr failure;
    const auto work = [&](int thread) {
        try {
            for (std::size_t index = next++; index < batch.size(); index = next++) {
                Result<Answer> answer = answer_to(batch[index], answerer, thread, false);
                const std::scoped_lock lock(mutex);
                answers[index] = std::move(answer);
                for (; written < batch.size() && answers[written]; ++written) {
                    writer.write(batch[written], *std::exchange(answers[written], {}));
                }
                writer.flush();
            }
        } catch (...) {
            next = batch.size();
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < answerer.threads; ++thread) {
            helpers.emplace_back(work, thread);
        }
        work(0);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void answer_all(QuestionReader& reader, QuestionFormat& format, const Answerer& answerer,
                AnswerWriter& writer) {
    const std::size_t most = answerer.threads > 1 ? most_in_batch : 1;
    std::vector<Question> batch;
    while (std::optional<Question> question = reader.next()) {
        for (batch.clear(); question;
             question = batch.size() < most ? reader.next_if_come() : std::nullopt) {
            if (question->text) {
                format.check(*question);
            }
            batch.push_back(*std::move(question));
        }
        if (most > 1 && std::ssize(batch) >= answerer.threads) {
            share_out(batch, answerer, writer);
            continue;
        }
        for (const Question& one : batch) {
            writer.write(one, answer_to(one, answerer, 0, true));
            writer.flush();
        }
    }
}

/// Leaves the file where it was, unless it cannot be read.
void preview_file(std::istream& in, QuestionFormat& format, std::optional<std::string> field) {
    const std::istream::pos_type start = in.tellg();
    QuestionReader reader(in, true, format, std::move(field));
    while (const std::optional<Question> question = reader.next()) {
        if (question->text) {
            format.preview(*question);
        }
    }
    if (!in.bad()) {
        in.clear();
        in.seekg(start);
    }
}

}  // namespace

std::vector<Option> with_input_options(std::vector<Option> options, Option file) {
    options.insert(options.end(),
                   {{"--field", "NAME", "Which of a table's columns holds the question"},
                    {"--threads", "N", "How many threads answer, up to 64; 1 by default"},
                    std::move(file)});
    return options;
}

int threads_from(const Arguments& arguments) {
    return arguments.integer("--threads", 1, most_answering_threads).value_or(1);
}

ExitStatus answer_lines(const Arguments& arguments, const Streams& streams, QuestionFormat& format,
                        const Answerer& answerer) {
    const std::string path = arguments.text("FILE").value_or("-");
    const auto unreadable = [&] {
        const std::string reason = std::generic_category().message(errno);
        const std::string source = path == "-" ? "standard input" : printable(path);
        return std::runtime_error(
            fmt::format("Cannot read {}: {}.{}", source, reason, answerer.advise_on_file(source)));
    };
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        if (!file) {
            throw unreadable();
        }
    }
    std::istream& in = file.is_open() ? file : streams.in;
    const bool is_file = file.is_open() ? std::filesystem::is_regular_file(path) : in.tellg() >= 0;
    if (is_file && format.needs_preview()) {
        preview_file(in, format, arguments.text("--field"));
    }
    QuestionReader reader(in, is_file, format, arguments.text("--field"));
    AnswerWriter writer(streams, arguments.has("--json"), answerer.spaces_answers);
    answer_all(reader, format, answerer, writer);
    if (in.bad()) {
        throw unreadable();
    }
    return writer.status();
}

}  // namespace arcade::app
