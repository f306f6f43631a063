#include "app/cli/play.hpp"

#include <algorithm>
#include <ostream>

#include "app/cli/friends.hpp"
#include "app/cli/launch.hpp"
#include "app/cli/stored_players.hpp"
#include "app/commands/saved_data.hpp"
#include "engine/core/text.hpp"
#include "ui/catalogue/progress.hpp"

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
         {"--seed", "N", "Get the same dice, cards and computer moves; no game is rated"},
         {"--theme", themes, "Use this theme for this run"},
         {"--ascii", "", "Draw with ASCII only"},
         {"--no-color", "", "Draw without colour"},
         {"--no-animation", "", "Show each move at once"},
         {"--player", "NAME", "Whose games and statistics; the login name by default"},
         {"--data-dir", "DIR", "Keep saved data and the log here"},
         {"--log-level", std::string(Log::level_names), "How much to log; warn by default"}});
    return options;
}

GameId game_to_resume(const Arguments& arguments, const GameEntry* game, store::Store& store) {
    // A saved game has its own options and seed.
    arguments.forbid("--resume", {"--seed"});
    for (const Option& option : game != nullptr ? game->options() : std::vector<Option>{}) {
        if (std::ranges::count(game->resume_options, option.name) == 0) {
            arguments.forbid("--resume", {option.name});
        }
    }
    const std::optional<Listing> latest =
        store.latest_unfinished(game != nullptr ? game->description.kind : "");
    if (game != nullptr && game->before_resuming) {
        game->before_resuming(arguments, latest ? store.record(latest->id) : Error{});
    }
    if (!latest) {
        throw std::runtime_error(
            store.warning().empty()
                ? "There is no unfinished game to resume. Leave out --resume to start one."
                : "No game to resume could be read. " + store.warning());
    }
    return latest->id;
}

/// Says what the command line has chosen to open, if anything.
void choose_opening(Launch& launch, const GameEntry* game, const Arguments& arguments) {
    if (arguments.has("--resume")) {
        const GameId id = game_to_resume(arguments, game, launch.store);
        launch.first_screen = [&launch, id](const kit::Services& services) {
            return launch.catalogue.resume(launch.store.open(id), services);
        };
        launch.first_dialogue = [&launch, id](const lines::Services& services) {
            if (const Status resumed = launch.catalogue.resume(launch.store.open(id), services);
                !resumed) {
                throw std::runtime_error(resumed.error().message);
            }
        };
    } else if (game != nullptr) {
        launch.first_screen = std::bind_front(game->first_screen, arguments);
        launch.first_dialogue = std::bind_front(game->first_dialogue, arguments);
    }
}

/// Line mode, and a game that is started by its command, never return to the home screen, which
/// does this. Their games would pile up, for `stats` to go through each time.
void keep_progress_up(const Catalogue& catalogue, store::Store& store) {
    if (!store.warning().empty()) {
        return;
    }
    store.file()->set_wait({});
    update_ratings(catalogue, store, store);
    if (TrophySearch search(catalogue, store, store); search.is_far_behind()) {
        search.advance(500);
    }
}

ExitStatus play(const Games& games, const GameEntry* game, const Arguments& arguments,
                const Streams& streams) {
    Log log(store::directories(arguments.text("--data-dir")).state,
            arguments.text("--log-level").value_or("warn"));
    store::Store store = open_store(arguments, streams, store::Purpose::playing);
    Launch launch{.catalogue = catalogue_of(games, player_named(arguments)),
                  .store = store,
                  .log = log,
                  .seeds = SeedSequence(arguments.seed()),
                  .seed_was_given = arguments.has("--seed"),
                  .settings = settings_for(arguments, store, player_named(arguments)),
                  .kind = game != nullptr ? game->description.kind : "",
                  .words = arguments.has("--words"),
                  .by_row_and_column = arguments.text("--entry") == "row-column"};
    StoredPlayers players(arguments, launch);
    launch.catalogue.players = &players;
    MenuHosting hosting(arguments, launch, streams);
    launch.catalogue.activities.insert(launch.catalogue.activities.begin(), friends(hosting));
    choose_opening(launch, game, arguments);
    const auto profile =
        arguments.has("--plain") || launch.words ? std::nullopt : terminal::probe();
    if (profile && game == nullptr && arguments.has("--entry")) {
        throw UsageError("--entry is for line mode. Add --plain.");
    }
    const ExitStatus status =
        profile ? play_and_host(launch, *profile, hosting) : play_line_mode(launch, streams);
    keep_progress_up(launch.catalogue, store);
    if (const Status saved = store.finish(); !saved) {
        streams.err << "arcade: " << printable(saved.error().message) << '\n';
        log.write(Log::Level::error, saved.error().message);
    }
    return status;
}

auto player_of(const SharedCatalogue& games, const GameEntry* game) {
    return [games, game](const Arguments& arguments, const Streams& streams) {
        return play(*games, game, arguments, streams);
    };
}

}  // namespace

Command home_command(const SharedCatalogue& games) {
    return {"arcade", "Blackjack, Connect Four and Over/Under 7 for the terminal",
            with_common_options({{"--entry", "column|row-column",
                                  "In line mode, what Connect Four's turns ask for"}}),
            player_of(games, nullptr)};
}

std::vector<Command> game_commands(const SharedCatalogue& games) {
    std::vector<Command> commands;
    for (const GameEntry& game : *games) {
        commands.push_back({game.description.kind, "Play " + game.description.title,
                            with_common_options(game.options()), player_of(games, &game)});
    }
    return commands;
}

}  // namespace arcade::app
