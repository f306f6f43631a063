#include "ui/plain/blackjack/prompts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/plain/menu.hpp"
#include "ui/plain/stakes.hpp"

namespace arcade::plain {

bool run_command(Console& console, const TableCommands& commands, std::string_view answer) {
    const std::string_view first = answer.substr(0, answer.find_first_of(" \t"));
    const std::string word = lower_case(first);
    if (word == "commands") {
        for (const TableCommand& command : commands) {
            console.say(fmt::format("{}: {}.", command.word, command.help));
        }
        return true;
    }
    const auto command = std::ranges::find(commands, word, &TableCommand::word);
    if (command != commands.end()) {
        command->run(trim(answer.substr(first.size())));
    }
    return command != commands.end();
}

std::string hint_for(const Console& console, const TableCommands& commands) {
    std::vector<std::string> words;
    for (const TableCommand& command : commands) {
        if (words.size() < 3) {
            words.push_back(words.size() < 2 ? command.word : "commands");
        }
    }
    if (console.options().may_quit) {
        words.emplace_back("quit");
    }
    return words.empty() ? "" : "Or " + either(words) + ".";
}

bool confirm_with(const TableCommands& commands, Console& console, std::string_view question) {
    return ask_with(commands, console,
                    {fmt::format("{} (y/n) ", question), "Type Y for yes or N for no."},
                    parse_yes_or_no);
}

Money ask_table_bet(const TableCommands& commands, Console& console, const blackjack::Rules& rules,
                    Money chips) {
    show_pool(console, chips);
    return ask_with(commands, console, bet_question(),
                    [&](std::string_view typed) -> Result<Money> {
                        Result<Money> bet = parse_money(typed);
                        const Status allowed =
                            bet && *bet != Money{} ? check_bet(rules, *bet, chips) : Status{};
                        return allowed ? bet : allowed.error();
                    });
}

blackjack::Action ask_action(const TableCommands& commands, Console& console,
                             const blackjack::Rules& rules, const blackjack::Turn& turn) {
    using blackjack::Action;
    std::vector<std::string> names;
    std::vector<std::string> keys;
    for (const Action action : blackjack::all_actions) {
        if (allows(rules, turn, action)) {
            names.emplace_back(name_of(action));
            keys.push_back(fmt::format("{} to {}", letter_of(action), name_of(action)));
        }
    }
    const Question question{capitalised(either(names)) + "? ", "Type " + either(keys) + "."};
    return ask_with(commands, console, question, [&](std::string_view typed) -> Result<Action> {
        const Result<Action> action = blackjack::parse_action(typed);
        if (!action) {
            return Error{quote(typed) + " is not an action. " + question.hint};
        }
        const std::string_view reason = obstacle(rules, turn, *action);
        return reason.empty() ? action : Error{std::string(reason)};
    });
}

}  // namespace arcade::plain
