#include <algorithm>

#include <fmt/core.h>

#include "app/packaging/reference.hpp"

namespace arcade::app {
namespace {

/// A plain hyphen may be typeset as one that cannot be pasted into a shell.
std::string roff(const std::string& text) {
    return replaced(replaced(text, "\\", "\\e"), "-", "\\-");
}

std::string heading_of(const Option& option) {
    if (option.is_positional()) {
        return fmt::format("\\fI{}\\fR", roff(option.name));
    }
    const std::string name = fmt::format("\\fB{}\\fR", roff(option.name));
    return option.value.empty() ? name
                                : fmt::format("{} \\f{}{}\\fR", name,
                                              option.has_choices() ? 'R' : 'I', roff(option.value));
}

std::vector<Option> without(std::vector<Option> options, const std::vector<Option>& others) {
    std::erase_if(options, [&](const Option& option) {
        return std::ranges::any_of(others,
                                   [&](const Option& other) { return other.name == option.name; });
    });
    return options;
}

}  // namespace

std::string man_options(const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options) {
        text += fmt::format(".TP\n{}\n\\&{}.\n", heading_of(option), roff(option.help));
    }
    return text;
}

std::string man_commands(const Program& program) {
    std::string text;
    for (const Command& command : program.commands) {
        text += fmt::format(".SS arcade {}\n\\&{}.\n", roff(command.name), roff(command.summary));
        if (without(program.root.options, command.options).empty()) {
            text += "Besides those under OPTIONS, it takes:\n";
            text += man_options(without(command.options, program.root.options));
        } else {
            text += man_options(command.options);
        }
    }
    return text;
}

}  // namespace arcade::app
