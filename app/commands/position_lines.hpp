#pragma once

#include <functional>
#include <vector>

#include "app/commands/command.hpp"
#include "engine/connect/position_file.hpp"
#include "engine/core/result.hpp"

namespace arcade::app {

/// --connect, --rows and --columns, between a command's other options.
[[nodiscard]] std::vector<Option> with_shape_options(std::vector<Option> before,
                                                     const std::vector<Option>& after);

/// The board that --connect, --rows and --columns describe. Throws UsageError.
[[nodiscard]] connect::Shape shape_from(const Arguments& arguments);

/// The FILE argument that answer_positions reads.
/// Its value is for `opponent_called`.
[[nodiscard]] Option opponent_option(std::string name, const std::string& help);

[[nodiscard]] Option position_file_option();

/// Writes one position's answer to standard output. An error is reported with the line's number.
using PositionAnswerer = std::function<Status(const connect::PositionLine&)>;

/// Answers and flushes each line of FILE, or of standard input, as it comes. A bad line is
/// reported and makes the status a failure; the others are still answered.
[[nodiscard]] ExitStatus answer_positions(const Arguments& arguments, const Streams& streams,
                                          const connect::LineFormat& format,
                                          const PositionAnswerer& answer);

}  // namespace arcade::app
