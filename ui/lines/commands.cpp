#include "ui/lines/commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::lines {

namespace {

constexpr std::string_view list_command = "commands";

const Command* find_command(const Commands& commands, const TypedCommand& typed) {
    const auto found = std::ranges::find_if(commands, [&](const Command& command) {
        return command.word == typed.word &&
               (typed.rest.empty() || !std::holds_alternative<std::function<void()>>(command.run));
    });
    return found == commands.end() ? nullptr : &*found;
}

/// A command such as "min-bet" may be typed as two words.
TypedCommand read_command(const Commands& commands, std::string_view answer) {
    const TypedCommand typed(answer);
    TypedCommand longer(typed.rest);
    longer.word = typed.word + "-" + longer.word;
    return find_command(commands, longer) != nullptr ? longer : typed;
}

}  // namespace

TypedCommand::TypedCommand(std::string_view line) {
    const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
    word = lower_case(line.substr(0, space));
    rest = trim(line.substr(space));
}

Commands joined(Commands first, const Commands& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool is_command(const Commands& commands, std::string_view answer) {
    const TypedCommand typed = read_command(commands, answer);
    return typed.word == list_command || find_command(commands, typed) != nullptr;
}

bool run_command(Console& console, const Commands& commands, std::string_view answer) {
    const TypedCommand typed = read_command(commands, answer);
    if (typed.word == list_command) {
        for (const Command& command : commands) {
            if (!command.help.empty()) {
                console.say(fmt::format("{}: {}.", command.word, command.help));
            }
        }
        return true;
    }
    const Command* command = find_command(commands, typed);
    if (command == nullptr) {
        return false;
    }
    if (const auto* bare = std::get_if<std::function<void()>>(&command->run)) {
        (*bare)();
    } else {
        std::get<std::function<void(std::string_view)>>(command->run)(typed.rest);
    }
    return true;
}

std::string hint_for(const Console& console, const Commands& commands) {
    std::vector<std::string> words;
    for (const Command& command : commands) {
        if (words.size() < 3 && !command.help.empty()) {
            words.push_back(words.size() < 2 ? command.word : std::string(list_command));
        }
    }
    if (console.options().may_quit) {
        words.emplace_back("quit");
    }
    return words.empty() ? "" : "Or " + either(words) + ".";
}

bool confirm_with(const Commands& commands, Console& console, std::string_view question) {
    return ask_with(commands, console,
                    {fmt::format("{} (y/n) ", question), "Type Y for yes or N for no."},
                    parse_yes_or_no);
}

}  // namespace arcade::lines
