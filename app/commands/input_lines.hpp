#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/commands/command.hpp"

namespace arcade::app {

/// Writes one line's answer to standard output. An error is reported with the line's number.
using LineAnswerer = std::function<Status(std::string_view)>;

/// What to add to the complaint about a file of that name, which may have been meant as a line.
using FileAdvice = std::function<std::string(const std::string&)>;

/// Answers and flushes each line of FILE, or of standard input, as it comes. A bad line is
/// reported and makes the status a failure; the others are still answered.
[[nodiscard]] ExitStatus answer_lines(const Arguments& arguments, const Streams& streams,
                                      const LineAnswerer& answer, const FileAdvice& advise);

}  // namespace arcade::app
