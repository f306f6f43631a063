#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "app/commands/command.hpp"
#include "ui/catalogue/catalogue.hpp"

namespace arcade::app {

/// How one game joins the arcade: its description, and its part of the command line.
struct GameEntry {
    GameDescription description;
    /// For `arcade GAME`, besides those that every game has. Like the commands, they are made only
    /// if there is a command line to parse.
    std::vector<Option> (*options)() = [] { return std::vector<Option>(); };
    /// What `arcade GAME` opens. These throw UsageError for bad arguments.
    std::function<Result<kit::ScreenPtr>(const Arguments&, const kit::Services&)> first_screen;
    std::function<void(const Arguments&, const lines::Services&)> first_dialogue;
    /// Its tools, such as `arcade solve`.
    std::vector<Command (*)()> commands;
    /// What `arcade stats` adds to a category's record, as indented lines and as JSON.
    std::function<std::string(const Totals&)> stats_text;
    std::function<void(const Totals&, nlohmann::ordered_json&)> stats_json;
    /// Those of its options that a saved game does not settle, and so go with --resume.
    std::vector<std::string> resume_options;
    /// Optional. It sees those options, and the game that is about to be resumed, if there is one.
    std::function<void(const Arguments&, const Result<Record>&)> before_resuming;
};

using Games = std::vector<GameEntry>;

[[nodiscard]] inline Catalogue catalogue_of(const Games& games, std::string player) {
    Catalogue catalogue{.player = std::move(player)};
    for (const GameEntry& game : games) {
        catalogue.games.push_back(game.description);
    }
    return catalogue;
}

}  // namespace arcade::app
