#include "ui/lines/console.hpp"

#include <cerrno>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <system_error>

#include "engine/core/text.hpp"

namespace arcade::lines {
namespace {

/// Unwinds a dialogue to `converse`, so that no prompt has to handle the end of input itself.
struct Interruption : std::exception {
    explicit Interruption(Ending why) : ending(why) {}

    Ending ending;
};

}  // namespace

Result<bool> parse_yes_or_no(std::string_view answer) {
    const std::string word = lower_case(answer);
    if (word == "y" || word == "yes" || word == "n" || word == "no") {
        return word.front() == 'y';
    }
    return Error{quote(answer) + " is not an answer. Type Y or N."};
}

void Console::write(std::string_view text) {
    out_ << (std::exchange(on_prompt_line_, false) ? "\n" : "") << text << std::flush;
}

void Console::say(std::string_view line) {
    write(std::string(line) + '\n');
}

void Console::report(const Status& done) {
    if (!done) {
        say(done.error().message);
    }
}

void Console::say_refusal(const Error& refusal) {
    say(refusal.message);
    has_refused_ = true;
}

void Console::draw(std::string_view picture) {
    if (options_.pictures) {
        write(picture);
    }
}

Ending converse(const std::function<void()>& dialogue) {
    try {
        dialogue();
        return Ending::finished;
    } catch (const Interruption& interruption) {
        return interruption.ending;
    }
}

bool Console::confirm(std::string_view question) {
    return ask({std::string(question) + " (y/n) ", "Type Y for yes or N for no."}, parse_yes_or_no);
}

std::string Console::read_answer(const Question& question) {
    for (;;) {
        const Result<std::string> line = read_line(question.prompt);
        if (!line) {
            say(line.error().message);
            continue;
        }
        std::string answer(trim(*line).empty() ? question.default_answer : trim(*line));
        const std::string word = lower_case(answer);
        leave_if_quit(answer);
        if (word.empty() || word == "?" || (word == "help" && !question.help_is_an_answer)) {
            say(question.hint);
        } else {
            scripted_ = has_typed_ahead();
            return answer;
        }
    }
}

Result<std::string> Console::read_line(std::string_view prompt) {
    if (options_.before_asking) {
        options_.before_asking();
    }
    write(prompt);
    prompt_ = prompt;
    on_prompt_line_ = !prompt.empty();
    // With nobody left to read the questions, no more moves are made.
    const bool typed_earlier = line_left_.has_value();
    std::optional<Result<std::string>> line = out_ ? next_line() : std::nullopt;
    const int cause = errno;
    if (std::exchange(on_prompt_line_, false) &&
        (!line || typed_earlier || options_.end_prompt_lines)) {
        say();
    }
    if (in_.bad()) {
        throw std::runtime_error(
            "Cannot read standard input: " + std::generic_category().message(cause) + ".");
    }
    if (!line) {
        leave(Ending::end_of_input);
    }
    return *std::move(line);
}

void Console::listen(const std::function<Heard(std::string_view)>& hear,
                     const std::function<bool(std::string_view)>& is_answer) {
    bool scripted = scripted_.value_or(has_typed_ahead());
    for (Heard heard = Heard::keep_listening; heard != Heard::stop;) {
        const Result<std::string> line = read_line("");
        if (!line) {
            say(line.error().message);
            continue;
        }
        leave_if_quit(trim(*line));
        if (scripted && is_answer && is_answer(trim(*line))) {
            line_left_ = *line;
            scripted_ = true;
            while (watch_ && out_) {
                serve_watch(Wait::for_watch);
            }
            return;
        }
        scripted = scripted && has_typed_ahead();
        scripted_ = scripted;
        heard = hear(trim(*line));
    }
}

void Console::leave_if_quit(std::string_view answer) const {
    if (options_.may_quit && lower_case(answer) == "quit") {
        leave(Ending::quit);
    }
}

void Console::refuse(const Question& question, std::string_view answer, const Error& reason) {
    const std::string word = lower_case(answer);
    // Where there is no list of commands, the hint names all that can be typed.
    if (word == "commands" && options_.may_quit) {
        say(question.hint);
        return;
    }
    const bool wants_out =
        options_.may_quit && (word == "q" || word == "exit" || word == "back" || word == "done");
    say(reason.message + (wants_out ? " To leave, type quit." : ""));
}

void Console::leave(Ending ending) {
    throw Interruption(ending);
}

void Console::offer_retry(const Error& refusal) {
    say(refusal.message);
    if (!confirm("Try again?")) {
        leave(Ending::quit);
    }
}

}  // namespace arcade::lines
