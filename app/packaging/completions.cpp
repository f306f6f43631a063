#include <fmt/core.h>

#include "app/packaging/reference.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

/// One word in all three shells.
std::string shell_word(const std::string& text) {
    return "'" + replaced(text, "'", R"('\'')") + "'";
}

std::string spaced_choices(const Option& option) {
    return replaced(option.value, "|", " ");
}

std::string fish_argument(const Option& option) {
    if (option.has_choices()) {
        return " -xa " + shell_word(spaced_choices(option));
    }
    if (option.value == "DIR") {
        return " -xa '(__fish_complete_directories)'";
    }
    if (option.value == "FILE") {
        return " -rF";
    }
    return option.value.empty() ? "" : " -x";
}

std::string zsh_action(const Option& option) {
    if (option.has_choices()) {
        return fmt::format(":choice:({})", replaced(spaced_choices(option), ":", "\\:"));
    }
    if (option.value == "DIR") {
        return ":directory:_files -/";
    }
    return option.value == "FILE" ? ":file:_files" : fmt::format(":{}: ", option.value);
}

std::string zsh_specification(const Option& option) {
    if (option.is_positional()) {
        return (option.is_list() ? "*:" : ":") + zsh_action(option);
    }
    const std::string help = replaced(replaced(option.help, "]", "\\]"), ":", "\\:");
    return option.value.empty() ? fmt::format("{}[{}]", option.name, help)
                                : fmt::format("{}=[{}]{}", option.name, help, zsh_action(option));
}

std::vector<std::string> zsh_entries(const Option& option) {
    return {zsh_specification(option)};
}

std::vector<std::string> bash_entries(const Option& option) {
    if (!option.is_positional()) {
        return {option.value.empty() ? option.name : option.name + "=" + option.value};
    }
    if (option.has_choices()) {
        const std::vector<std::string_view> choices = split(option.value, "|");
        return {choices.begin(), choices.end()};
    }
    return option.name == "FILE" ? std::vector{option.name} : std::vector<std::string>{};
}

/// The arms of a `case` that set the array `specifications`.
std::string shell_cases(const std::vector<Usage>& usages,
                        std::vector<std::string> (*entries)(const Option&)) {
    std::string text;
    for (const Usage& usage : usages) {
        text += fmt::format("    {}) specifications=(\n", shell_word(usage.title()));
        for (const Option& option : usage.options) {
            for (const std::string& entry : entries(option)) {
                text += fmt::format("      {}\n", shell_word(entry));
            }
        }
        text += "    ) ;;\n";
    }
    return text;
}

}  // namespace

std::string bash_cases(const std::vector<Usage>& usages) {
    return shell_cases(usages, bash_entries);
}

std::string zsh_cases(const std::vector<Usage>& usages) {
    return shell_cases(usages, zsh_entries);
}

std::string zsh_commands(const Program& program) {
    std::string text;
    for (const Command& command : program.commands) {
        text += fmt::format("    {}\n", shell_word(command.name + ":" + command.summary));
    }
    return text;
}

std::string fish_completions(const std::vector<Usage>& usages) {
    std::string text;
    for (const Usage& usage : usages) {
        if (!usage.command.empty()) {
            text += fmt::format("complete -c {} -n __arcade_in -a {} -d {}\n", usage.program,
                                usage.command, shell_word(usage.summary));
        }
        const std::string start =
            fmt::format("complete -c {} -n '__arcade_in {}'", usage.program, usage.command);
        for (const Option& option : usage.options) {
            if (!option.is_positional()) {
                text += fmt::format("{} -l {}{} -d {}\n", start, option.name.substr(2),
                                    fish_argument(option), shell_word(option.help));
            } else if (option.has_choices()) {
                text += fmt::format("{} -a {}\n", start, shell_word(spaced_choices(option)));
            } else if (option.name == "FILE") {
                text += fmt::format("{} -F\n", start);
            }
        }
    }
    return text;
}

}  // namespace arcade::app
