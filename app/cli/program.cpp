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

std::vector<GameTitle> titles_of(const std::vector<GameEntry>& games) {
    std::vector<GameTitle> titles;
    titles.reserve(games.size());
    for (const GameEntry& game : games) {
        titles.push_back({game.kind, game.title});
    }
    return titles;
}

}  // namespace

Program arcade_program() {
    const auto games = std::make_shared<const std::vector<GameEntry>>(catalogue());
    Program program{home_command(games), game_commands(games)};
    program.commands.push_back(move_command());
    program.commands.push_back(solve_command());
    program.commands.push_back(advise_command());
    program.commands.push_back(edge_command());
    program.commands.push_back(stats_command(titles_of(*games)));
    return program;
}

}  // namespace arcade::app
