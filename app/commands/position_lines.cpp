#include "app/commands/position_lines.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "engine/core/line_reader.hpp"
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

std::runtime_error unreadable(const std::string& source) {
    const std::string reason = std::generic_category().message(errno);
    const bool looks_like_moves = !source.empty() && std::ranges::all_of(source, is_digit);
    return std::runtime_error(fmt::format(
        "Cannot read {}: {}.{}", source, reason,
        looks_like_moves ? fmt::format(" For that position, use: echo {} | arcade ...", source)
                         : ""));
}

}  // namespace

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
    const std::string path = arguments.text("FILE").value_or("-");
    const std::string source = path == "-" ? "standard input" : printable(path);
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        if (!file) {
            throw unreadable(source);
        }
    }
    std::istream& in = file.is_open() ? file : streams.in;

    ExitStatus status = ExitStatus::success;
    LineReader reader(in);
    connect::PositionFile positions(format);
    while (const std::optional<Result<std::string>> line = reader.next()) {
        const Status answered = *line ? answer_line(positions, **line, answer) : line->error();
        if (!streams.out.flush()) {
            throw std::runtime_error("Cannot write to standard output.");
        }
        if (!answered) {
            streams.err << fmt::format("arcade: line {}: {}\n", reader.line_number(),
                                       answered.error().message)
                        << std::flush;
            status = ExitStatus::failure;
        }
    }
    if (in.bad()) {
        throw unreadable(source);
    }
    return status;
}

}  // namespace arcade::app
