#include "app/cli/command_line.hpp"
#include "app/cli/play.hpp"
#include "app/commands/advise.hpp"
#include "app/commands/edge.hpp"
#include "app/commands/move.hpp"
#include "app/commands/solve.hpp"
#include "app/commands/stats.hpp"
#include "app/games/catalogue.hpp"

namespace arcade::app {
namespace {

std::vector<GameTitle> game_titles() {
    std::vector<GameTitle> titles;
    for (const GameEntry& game : catalogue()) {
        titles.push_back({game.kind, game.title});
    }
    return titles;
}

}  // namespace

Program arcade_program() {
    Program program{home_command(), game_commands()};
    program.commands.push_back(move_command());
    program.commands.push_back(solve_command());
    program.commands.push_back(advise_command());
    program.commands.push_back(edge_command());
    program.commands.push_back(stats_command(game_titles()));
    return program;
}

}  // namespace arcade::app
