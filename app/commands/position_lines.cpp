#include "app/commands/position_lines.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/commands/input_lines.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

Status answer_line(connect::PositionFile& positions, std::string_view line,
                   const PositionAnswerer& answer) {
    const std::optional<Result<connect::PositionLine>> position = positions.read(line);
    if (!position) {
        return {};
    }
    return *position ? answer(**position) : position->error();
}

std::string advice_on_position_file(const std::string& name) {
    const bool looks_like_moves = !name.empty() && std::ranges::all_of(name, is_digit);
    return looks_like_moves ? fmt::format(" For that position, use: echo {} | arcade ...", name)
                            : "";
}

}  // namespace

std::vector<Option> with_shape_options(std::vector<Option> before,
                                       const std::vector<Option>& after) {
    before.insert(before.end(), {{"--connect", "N", "How many in a row win; 4 by default"},
                                 {"--rows", "R", "The board's height, up to 20; 6 by default"},
                                 {"--columns", "C", "The board's width, up to 26; 7 by default"}});
    before.insert(before.end(), after.begin(), after.end());
    return before;
}

connect::Shape shape_from(const Arguments& arguments) {
    connect::Shape shape;
    shape.connect =
        arguments.integer("--connect", 2, connect::most_columns).value_or(shape.connect);
    shape.rows = arguments.integer("--rows", 1, connect::most_rows).value_or(shape.rows);
    shape.columns =
        arguments.integer("--columns", 1, connect::most_columns).value_or(shape.columns);
    if (const Status allowed = check_shape(shape); !allowed) {
        throw UsageError(allowed.error().message);
    }
    return shape;
}

Option position_file_option() {
    return {"FILE", "FILE", "Positions, one a line, such as 4453; standard input by default"};
}

ExitStatus answer_positions(const Arguments& arguments, const Streams& streams,
                            const connect::LineFormat& format, const PositionAnswerer& answer) {
    connect::PositionFile positions(format);
    return answer_lines(
        arguments, streams,
        [&](std::string_view line) { return answer_line(positions, line, answer); },
        advice_on_position_file);
}

}  // namespace arcade::app
