#include <ostream>

#include "app/commands/connect_commands.hpp"
#include "app/commands/position_lines.hpp"
#include "assets/assets.hpp"
#include "engine/connect/computer/computer.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"

namespace arcade::app {
namespace {

ExitStatus run_move(const Arguments& arguments, const Streams& streams) {
    const connect::Level level = connect::opponent_called(arguments.required("--level")).value();
    const connect::Shape shape = shape_from(arguments);
    const Seed seed = arguments.seed();
    connect::Computer computer(asset("connect/book.bin"));
    return answer_positions(arguments, streams, {.shape = shape},
                            [&](const connect::PositionLine& line) -> Status {
                                const auto choice = computer.choose(line.board, level, seed);
                                streams.out << format_position(line.board) << ' '
                                            << choice.value().column.number() << '\n';
                                return {};
                            });
}

}  // namespace

Command move_command() {
    return {.name = "move",
            .summary = "Print the computer's move in each Connect Four position",
            .options = with_shape_options(
                {opponent_option("--level", "Required: who plays")},
                {{"--seed", "N", "Give the same moves again for the same positions"},
                 position_file_option()}),
            .run = run_move};
}

}  // namespace arcade::app
