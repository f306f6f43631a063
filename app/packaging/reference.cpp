#include "app/packaging/reference.hpp"

namespace arcade::app {
namespace {

/// The originals parse their own arguments, so a test holds this to `connectN --help`.
std::vector<Option> connect_n_options() {
    return {{"--seed", "N", "Get the same computer moves for the same input"},
            {"--no-animation", "", "Print each board once"}};
}

std::string command_names(const Program& program) {
    std::string names;
    for (const Command& command : program.commands) {
        names.append(names.empty() ? "" : " ").append(command.name);
    }
    return names;
}

}  // namespace

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::vector<Usage> usages_of(const Program& program) {
    std::vector<Usage> usages{{program.root.name, "", program.root.summary, program.root.options}};
    for (const Command& command : program.commands) {
        usages.push_back({program.root.name, command.name, command.summary, command.options});
    }
    usages.push_back({.program = "connectfour"});
    usages.push_back({.program = "connectN", .options = connect_n_options()});
    for (Usage& usage : usages) {
        usage.options.push_back({"--help", "", "List the options"});
        usage.options.push_back({"--version", "", "Print the version"});
    }
    return usages;
}

std::string fill_template(std::string text, const Program& program) {
    const std::vector<Usage> usages = usages_of(program);
    const Fields parts{{"@VERSION@", ARCADE_VERSION},
                       {"@COMMAND_NAMES@", command_names(program)},
                       {"@MAN_OPTIONS@\n", man_options(usages.front().options)},
                       {"@MAN_COMMANDS@\n", man_commands(program)},
                       {"@MAN_CONNECT_N@\n", man_options(connect_n_options())},
                       {"# @BASH_CASES@\n", bash_cases(usages)},
                       {"# @FISH_COMPLETIONS@\n", fish_completions(usages)},
                       {"# @ZSH_CASES@\n", zsh_cases(usages)},
                       {"# @ZSH_COMMANDS@\n", zsh_commands(program)}};
    for (const auto& [marker, part] : parts) {
        text = replaced(std::move(text), marker, part);
    }
    return text;
}

}  // namespace arcade::app
