#include "app/cli/play.hpp"

#include <algorithm>

#include "app/cli/visit.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

std::vector<Option> with_common_options(std::vector<Option> options) {
    std::string themes;
    for (const std::string_view theme : kit::theme_names) {
        themes.append(themes.empty() ? "" : "|").append(theme);
    }
    options.insert(
        options.end(),
        {{"--resume", "", "Continue the latest unfinished game"},
         {"--plain", "", "Ask and answer line by line, without the full screen"},
         {"--words", "", "Line mode without drawings, for a screen reader"},
         {"--seed", "N", "Get the same dice, cards and computer moves for the same input"},
         {"--theme", themes, "Use this theme for this run"},
         {"--ascii", "", "Draw with ASCII only"},
         {"--no-color", "", "Draw without colour"},
         {"--no-animation", "", "Show each move at once"},
         {"--player", "NAME", "Whose games and statistics; the login name by default"},
         {"--data-dir", "DIR", "Keep saved data and the log here"},
         {"--log-level", std::string(Log::level_names), "How much to log; warn by default"}});
    return options;
}

kit::Settings settings_for(const Arguments& arguments, Preferences& preferences) {
    kit::Settings settings = kit::Settings::decode(preferences.recall(kit::Settings::preference));
    if (settings.name.empty()) {
        settings.name = printable(trim(arguments.text("--player").value_or("")));
    }
    settings.theme = arguments.text("--theme").value_or(settings.theme);
    settings.ascii = settings.ascii || arguments.has("--ascii");
    settings.colour = settings.colour && !arguments.has("--no-color");
    settings.pace = arguments.has("--no-animation") ? kit::Pace::none : settings.pace;
    return settings;
}

std::optional<SavedGame> game_to_resume(const Arguments& arguments, const GameEntry* game,
                                        store::Store& store) {
    if (!arguments.has("--resume")) {
        return std::nullopt;
    }
    // A saved game has its own options and seed, but not a way to type its moves.
    arguments.forbid("--resume", {"--seed"});
    for (const Option& option : game != nullptr ? game->options : std::vector<Option>{}) {
        if (option.name != "--entry") {
            arguments.forbid("--resume", {option.name});
        }
    }
    const std::optional<Listing> latest =
        store.latest_unfinished(game != nullptr ? game->kind : "");
    if (!latest) {
        throw std::runtime_error(
            store.warning().empty()
                ? "There is no unfinished game to resume. Leave out --resume to start one."
                : "No game to resume could be read. " + store.warning());
    }
    Result<SavedGame> saved = store.open(latest->id);
    if (!saved) {
        throw std::runtime_error(saved.error().message);
    }
    return *std::move(saved);
}

ExitStatus play(const std::vector<GameEntry>& games, const GameEntry* game,
                const Arguments& arguments, const Streams& streams) {
    const store::Directories directories = store::directories(arguments.text("--data-dir"));
    Log log(directories.state, arguments.text("--log-level").value_or("warn"));
    store::Store store(directories.data, arguments.text("--player").value_or(store::login_name()));
    Visit visit{arguments,
                games,
                game,
                game_to_resume(arguments, game, store),
                store,
                log,
                SeedSequence(arguments.seed()),
                settings_for(arguments, store)};
    const bool in_lines = arguments.has("--plain") || arguments.has("--words");
    const auto profile = in_lines ? std::nullopt : terminal::probe();
    return profile ? play_full_screen(visit, *profile) : play_line_mode(visit, streams);
}

auto player_of(const SharedCatalogue& games, const GameEntry* game) {
    return [games, game](const Arguments& arguments, const Streams& streams) {
        return play(*games, game, arguments, streams);
    };
}

}  // namespace

Command home_command(const SharedCatalogue& games) {
    return {"arcade", "Blackjack, Connect Four and Over/Under 7 for the terminal",
            with_common_options({}), player_of(games, nullptr)};
}

std::vector<Command> game_commands(const SharedCatalogue& games) {
    std::vector<Command> commands;
    for (const GameEntry& game : *games) {
        commands.push_back({game.kind, "Play " + game.title, with_common_options(game.options),
                            player_of(games, &game)});
    }
    return commands;
}

}  // namespace arcade::app
