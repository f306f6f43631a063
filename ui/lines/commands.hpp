#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ui/lines/console.hpp"

// Words that may be typed in place of an answer, as keys are pressed on the full screen.

namespace arcade::lines {

/// A line split at its first space, with the first word in lower case.
struct TypedCommand {
    explicit TypedCommand(std::string_view line);

    std::string word;
    std::string_view rest;
};

struct Command {
    /// In lower case.
    std::string word;
    /// Empty for another spelling of a command, which is then not listed.
    std::string help;
    /// One that takes no text runs only if its word stands alone. The other gets what follows.
    std::variant<std::function<void()>, std::function<void(std::string_view)>> run;
};

/// A hint names the first two, and "commands" lists them all.
using Commands = std::vector<Command>;

[[nodiscard]] Commands joined(Commands first, const Commands& second);

[[nodiscard]] bool is_command(const Commands& commands, std::string_view answer);

/// Whether the answer was a command, which has then been run.
bool run_command(Console& console, const Commands& commands, std::string_view answer);

/// "Or coach, hand, commands or quit."
[[nodiscard]] std::string hint_for(const Console& console, const Commands& commands);

/// Console::ask, which asks again after a command. `parse` returns a Result.
template <class Parser>
auto ask_with(const Commands& commands, Console& console, Question question, const Parser& parse) {
    using Answer = std::optional<decltype(*parse(std::string_view()))>;
    question.hint += " " + hint_for(console, commands);
    for (;;) {
        Answer answer = console.ask(question, [&](std::string_view typed) -> Result<Answer> {
            if (run_command(console, commands, typed)) {
                return Answer{};
            }
            return parse(typed).map([](auto value) { return Answer{std::move(value)}; });
        });
        if (answer) {
            return *std::move(answer);
        }
    }
}

/// Adds " (y/n) " to the question.
bool confirm_with(const Commands& commands, Console& console, std::string_view question);

}  // namespace arcade::lines
