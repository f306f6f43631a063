#include "app/cli/command_line.hpp"
#include "app/cli/play.hpp"
#include "app/commands/history.hpp"
#include "app/commands/stats.hpp"
#include "app/games/games.hpp"
#include "app/host/command/command.hpp"

namespace arcade::app {

Program bare_program() {
    return {home_command(std::make_shared<const Games>(all_games()))};
}

Program arcade_program() {
    const auto games = std::make_shared<const Games>(all_games());
    Program program{home_command(games), game_commands(games)};
    std::vector<std::string> kinds;
    for (const GameEntry& game : *games) {
        kinds.push_back(game.description.kind);
        for (const auto command : game.commands) {
            program.commands.push_back(command());
        }
    }
    program.commands.push_back(stats_command(games));
    program.commands.push_back(history_command(games));
    program.commands.push_back(host::host_command(kinds));
    return program;
}

}  // namespace arcade::app
