#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/cli/command_line.hpp"

// The table of options, rewritten for man and for the shells.

namespace arcade::app {

/// The text with each marker, such as @MAN_COMMANDS@, replaced by its part of the reference.
[[nodiscard]] std::string fill_template(std::string text, const Program& program);

/// What can be typed after a program's name, or after a command's.
struct Usage {
    std::string program;
    /// Empty for the program alone.
    std::string command;
    std::string summary;
    /// --help and --version too.
    std::vector<Option> options;

    [[nodiscard]] std::string title() const {
        return command.empty() ? program : program + " " + command;
    }
};

/// `arcade` alone, each of its commands, and then the two original programs.
[[nodiscard]] std::vector<Usage> usages_of(const Program& program);

[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

[[nodiscard]] std::string man_options(const std::vector<Option>& options);
[[nodiscard]] std::string man_commands(const Program& program);

[[nodiscard]] std::string bash_cases(const std::vector<Usage>& usages);
[[nodiscard]] std::string fish_completions(const std::vector<Usage>& usages);
[[nodiscard]] std::string zsh_cases(const std::vector<Usage>& usages);
[[nodiscard]] std::string zsh_commands(const Program& program);

}  // namespace arcade::app
