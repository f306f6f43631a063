#include "app/commands/position_lines.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "app/input/position_format.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/set_up.hpp"

namespace arcade::app {
namespace {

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

connect::Shape shape_from(const Arguments& arguments, connect::Shape shape) {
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

std::vector<Option> with_position_options(std::vector<Option> options, const std::string& what) {
    options.insert(options.end(),
                   {{"--json", "", "Print an object for each line, good or bad"},
                    {"--from", "0|1", "The input's number for the leftmost column; 1 by default"}});
    return with_input_options(std::move(options),
                              {"FILE", "FILE", what + "; standard input by default"});
}

ExitStatus answer_positions(const Arguments& arguments, const Streams& streams,
                            connect::LineFormat format, Answerer answerer,
                            const PositionAnswerer& answer) {
    format.from =
        arguments.text("--from") == "0" ? connect::CountFrom::zero : connect::CountFrom::one;
    answerer.advise_on_file = advice_on_position_file;
    answerer.answer = [&](const Task& task) -> Result<Answer> {
        const Result<connect::PositionLine> line = parse_position_line(task.text, format);
        return line ? Result(answer(*line, task)) : line.error();
    };
    PositionFormat positions(format, arguments.has("--from"));
    return answer_lines(arguments, streams, positions, answerer);
}

}  // namespace arcade::app
