#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/e2e/harness/folder.hpp"

namespace arcade::test {

using Names = std::set<std::string>;

struct Ran {
    int status = 0;
    /// Standard output and standard error, as they came.
    std::string output;
};

/// Runs it with bash in that folder, which is also HOME, and this build's programs on the PATH.
Ran run_script(std::string_view script, const Folder& home);

/// The paths of the README and of every page of the manual.
[[nodiscard]] std::vector<std::string> documents();

/// Every word like --this.
[[nodiscard]] Names options_in(std::string_view text);

/// What one --help says.
struct Help {
    Names options;
    /// Of those options that have any.
    std::map<std::string, Names> choices;
};

/// From the real programs: "arcade", "arcade dice" and the other commands, "connectfour" and
/// "connectN".
[[nodiscard]] std::map<std::string, Help> every_help();

/// What follows the line `heading`, up to a line that begins with `next`.
[[nodiscard]] std::string section_of(std::string_view text, std::string_view heading,
                                     std::string_view next);

}  // namespace arcade::test
