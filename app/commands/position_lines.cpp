#include "app/commands/position_lines.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "app/commands/input_lines.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/set_up.hpp"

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
    connect::Shape usual;
    std::ranges::transform(shape_settings(usual), std::back_inserter(before), option_of);
    before.insert(before.end(), after.begin(), after.end());
    return before;
}

connect::Shape shape_from(const Arguments& arguments) {
    connect::Shape shape;
    arguments.apply(shape_settings(shape));
    if (const Status allowed = check_shape(shape); !allowed) {
        throw UsageError(allowed.error().message);
    }
    return shape;
}

Option opponent_option(std::string name, const std::string& help) {
    Option option{std::move(name), "", help + ", by name, rung or animal"};
    for (const connect::Level level : connect::all_levels) {
        const std::vector<std::string> words = connect::opponent_words(level);
        option.value += (option.value.empty() ? "" : "|") + words.front();
        option.aliases.insert(option.aliases.end(), words.begin(), words.end());
    }
    return option;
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
