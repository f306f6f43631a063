#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/rules.hpp"
#include "ui/plain/console.hpp"

// The questions of a Blackjack table. None of them knows whose game it is.

namespace arcade::plain {

/// A word that may be typed at any question, which is then asked again.
struct TableCommand {
    /// In lower case.
    std::string word;
    std::string help;
    /// Gets whatever follows the word.
    std::function<void(std::string_view)> run;
};

/// The hint names the first two, and "commands" lists them all.
using TableCommands = std::vector<TableCommand>;

/// Whether the answer was a command, which has then been run.
bool run_command(Console& console, const TableCommands& commands, std::string_view answer);

/// "Or coach, hand, commands or quit."
[[nodiscard]] std::string hint_for(const Console& console, const TableCommands& commands);

/// Console::ask, with the commands as well. `parse` returns a Result.
template <class Parser>
auto ask_with(const TableCommands& commands, Console& console, Question question,
              const Parser& parse) {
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
bool confirm_with(const TableCommands& commands, Console& console, std::string_view question);

/// A bet within the limits and the chips. Nothing means cashing out.
Money ask_table_bet(const TableCommands& commands, Console& console, const blackjack::Rules& rules,
                    Money chips);

/// One of the legal actions.
blackjack::Action ask_action(const TableCommands& commands, Console& console,
                             const blackjack::Rules& rules, const blackjack::Turn& turn);

}  // namespace arcade::plain
