#pragma once

#include <functional>
#include <vector>

#include "app/commands/command.hpp"
#include "app/commands/input_lines.hpp"
#include "engine/connect/position_line.hpp"
#include "engine/core/result.hpp"

namespace arcade::app {

/// --connect, --rows and --columns, between a command's other options.
[[nodiscard]] std::vector<Option> with_shape_options(std::vector<Option> before,
                                                     const std::vector<Option>& after);

/// That board, as --connect, --rows and --columns change it. Throws UsageError.
[[nodiscard]] connect::Shape shape_from(const Arguments& arguments, connect::Shape shape = {});

/// Its value is for `opponent_called`.
[[nodiscard]] Option opponent_option(std::string name, const std::string& help);

/// Those that `answer_positions` reads, after a command's own. `what` is what each line holds.
[[nodiscard]] std::vector<Option> with_position_options(std::vector<Option> options,
                                                        const std::string& what);

using PositionAnswerer = std::function<Answer(const connect::PositionLine&, const Task&)>;

/// `answer_lines` for positions. The answerer's own `answer` is filled in from the last argument.
[[nodiscard]] ExitStatus answer_positions(const Arguments& arguments, const Streams& streams,
                                          connect::LineFormat format, Answerer answerer,
                                          const PositionAnswerer& answer);

}  // namespace arcade::app
