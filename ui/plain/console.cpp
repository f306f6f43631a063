#include "ui/plain/console.hpp"

#include <ostream>
#include <stdexcept>

#include "engine/core/text.hpp"

namespace arcade::plain {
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
    out_ << text << std::flush;
}

void Console::say(std::string_view line) {
    write(std::string(line) + '\n');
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

bool Console::confirm(std::string_view question, const Aside& aside) {
    return ask({.prompt = std::string(question) + " (y/n) ",
                .hint = "Type Y for yes or N for no.",
                .aside = aside},
               parse_yes_or_no);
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
        if (options_.may_quit && word == "quit") {
            leave(Ending::quit);
        }
        if (word.empty() || word == "?" || (word == "help" && !question.help_is_an_answer)) {
            say(question.hint);
        } else if (word == question.aside.word) {
            say(question.aside.reply());
        } else {
            return answer;
        }
    }
}

Result<std::string> Console::read_line(std::string_view prompt) {
    if (options_.before_asking) {
        options_.before_asking();
    }
    write(prompt);
    // With nobody left to read the questions, no more moves are made.
    std::optional<Result<std::string>> line = out_ ? reader_.next() : std::nullopt;
    if (!line || options_.end_prompt_lines) {
        say();
    }
    if (!line) {
        leave(Ending::end_of_input);
    }
    return *std::move(line);
}

void Console::refuse(std::string_view answer, const Error& reason) {
    const std::string word = lower_case(answer);
    const bool wants_out = options_.may_quit && (word == "q" || word == "exit");
    say(reason.message + (wants_out ? " To leave, type quit." : ""));
}

void Console::leave(Ending ending) {
    throw Interruption(ending);
}

void Console::expect(const Status& played) {
    if (!played) {
        throw std::logic_error(played.error().message);
    }
}

}  // namespace arcade::plain
