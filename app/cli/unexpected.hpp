#pragma once

#include <string>
#include <string_view>

#include "app/cli/command_line.hpp"

namespace arcade::app {

/// What is wrong with a word that the command does not take, and what may have been meant.
[[nodiscard]] std::string explain_unexpected(std::string_view word, const Command& command,
                                             const Program& program);

}  // namespace arcade::app
