#include <cstdlib>
#include <vector>

#include <fmt/format.h>

#include "app/commands/connect_commands.hpp"
#include "app/commands/position_lines.hpp"
#include "assets/assets.hpp"
#include "engine/connect/computer/computer.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/set_up.hpp"

namespace arcade::app {
namespace {

/// A referee gives its bots the board in ARCADE_COLUMNS, ARCADE_ROWS and ARCADE_CONNECT.
connect::Shape shape_for_bot(const Arguments& arguments) {
    connect::Shape shape;
    for (const control::Setting& setting : shape_settings(shape)) {
        const std::string variable = "ARCADE_" + upper_case(setting.option.substr(2));
        const char* const value = std::getenv(variable.c_str());
        if (value != nullptr && !arguments.has(setting.option) && !setting.set(value)) {
            throw UsageError(
                fmt::format("{} takes {}, not {}.", variable, setting.range, quote(value)));
        }
    }
    return shape_from(arguments, shape);
}

ExitStatus run_move(const Arguments& arguments, const Streams& streams) {
    const connect::Level level = connect::opponent_called(arguments.required("--level")).value();
    const Seed seed = arguments.seed();
    const bool varies = !arguments.has("--seed");
    const bool as_json = arguments.has("--json");
    const bool may_swap = arguments.has("--swap");
    const int threads = threads_from(arguments);
    std::vector<connect::Computer> computers(threads, connect::Computer(asset("connect/book.bin")));
    const auto answer = [&](const connect::PositionLine& line, const Task& task) -> Answer {
        const Seed own = varies ? derive(seed, task.line_number) : seed;
        connect::Computer& computer = computers[task.thread];
        const connect::Choice choice =
            (may_swap ? computer.choose_before_swap(line.board, level, own)
                      : computer.choose(line.board, level, own))
                .value();
        const std::string moves = format_position(line.board);
        if (choice.swaps) {
            return {as_json ? fmt::format(R"({{"moves":"{}","column":null,"swap":true}})", moves)
                            : moves + " swap"};
        }
        const int column = choice.column.number();
        return {as_json ? fmt::format(R"({{"moves":"{}","column":{}}})", moves, column)
                        : fmt::format("{} {}", moves, column)};
    };
    return answer_positions(arguments, streams, {.shape = shape_for_bot(arguments)},
                            {.threads = threads}, answer);
}

}  // namespace

Command move_command() {
    return {.name = "move",
            .summary = "Print the computer's move in each Connect Four position",
            .options = with_shape_options(
                {opponent_option("--level", "Required: who plays")},
                with_position_options(
                    {{"--seed", "N", "Give the same move again for the same position"},
                     {"--swap", "",
                      "Under the swap rule: open evenly, and answer a good first disc with swap"}},
                    "Positions, one a line, such as 4453")),
            .run = run_move};
}

}  // namespace arcade::app
