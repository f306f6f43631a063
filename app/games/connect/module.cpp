#include "app/games/connect/module.hpp"

#include <algorithm>
#include <tuple>

#include "app/bots/entrants.hpp"
#include "app/commands/connect_commands.hpp"
#include "app/commands/game_entry.hpp"
#include "app/commands/position_lines.hpp"
#include "app/games/connect/bots.hpp"
#include "app/games/connect/front_ends.hpp"
#include "app/matches/commands.hpp"
#include "app/system/date.hpp"
#include "assets/assets.hpp"
#include "engine/connect/category.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/player_name.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "engine/connect/route/route.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/board/sides.hpp"

namespace arcade::app {
namespace {

using connect::LineServices;
using connect::ScreenServices;

std::vector<Option> connect_game_options() {
    return with_shape_options(
        player_options(),
        {{"--second", "", "Let the computer open"},
         {"--casual", "", "Play unrated, with hints and undo free"},
         {"--swap", "", "The second player may take the first disc over"},
         {"--moves", "MOVES", "Start from the position after these moves, such as 4453"},
         {"--analyse", "", "Open the analysis board, as it was left or on --moves"},
         {"--analyze", "", "The same as --analyse"},
         {"--first", "red|black", "The colour of the side that opens"},
         {"--entry", "column|row-column", "In line mode, what each turn asks for"}});
}

/// The position that the command line gives, if it gives one.
std::optional<connect::Board> given_position(const Arguments& arguments) {
    if (!arguments.has("--connect") && !arguments.has("--rows") && !arguments.has("--columns") &&
        !arguments.has("--moves")) {
        return std::nullopt;
    }
    return require(
        connect::parse_position(arguments.text("--moves").value_or("-"), shape_from(arguments)),
        "--moves");
}

/// What --analyse opens, if it was given.
std::optional<connect::Analysis> requested_analysis(const Arguments& arguments,
                                                    Preferences& preferences) {
    const std::string_view option = arguments.has("--analyze") ? "--analyze" : "--analyse";
    if (!arguments.has(option)) {
        return std::nullopt;
    }
    arguments.forbid(option, {"--vs", "--second", "--first", "--entry", "--casual", "--swap",
                              "--watch", "--move-time"});
    const std::optional<connect::Board> game = given_position(arguments);
    return game ? connect::Analysis::of_game(*game, game->move_count(), preferences)
                : connect::Analysis::recall(preferences);
}

/// The given options, changed by those on the command line.
connect::Options connect_options(const Arguments& arguments, connect::Options options) {
    options.start = given_position(arguments).value_or(options.start);
    if (options.start.over()) {
        throw UsageError("--moves: The game is already over. Leave out its last move.");
    }
    if (const std::optional<std::string> opponent = arguments.text("--vs")) {
        options.computer = connect::opponent_called(*opponent);
    }
    if (arguments.has("--second")) {
        if (arguments.text("--vs") == "human") {
            throw UsageError(
                "--second lets the computer open, so it cannot be used with --vs human.");
        }
        options.computer = options.computer.value_or(connect::Level::casual);
        options.computer_side = connect::Side::o;
    }
    if (arguments.has("--swap")) {
        arguments.forbid("--swap", {"--moves"});
        if (is_bot(arguments.text("--vs").value_or("")) ||
            is_bot(arguments.text("--watch").value_or(""))) {
            throw UsageError("A bot cannot play under the swap rule. Leave out --swap.");
        }
        if (!arguments.has("--vs") && !arguments.has("--second")) {
            options.computer.reset();
        }
        // The set-up screen offers the rule against the computer only where nothing is at stake.
        options.casual = options.computer.has_value();
        options.swap_rule = true;
    }
    options.casual = options.casual || arguments.has("--casual");
    if (const std::optional<std::string> colour = arguments.text("--first")) {
        options.opener_colour =
            *colour == "red" ? connect::DiscColour::red : connect::DiscColour::black;
    }
    return options;
}

/// The same, with any bot that --vs names started.
connect::Options with_opponent(const Arguments& arguments, const connect::Options& usual,
                               connect::StartedBot& bot) {
    connect::Options options = connect_options(arguments, usual);
    if (auto started = start_opposing_bot(arguments, options.start.shape())) {
        bot = *std::move(started);
        options.computer.reset();
        options.bot = bot.entrant.name;
    }
    return options;
}

kit::ScreenPtr first_connect_screen(const Arguments& arguments, const ScreenServices& services,
                                    connect::StartedBot& bot) {
    if (const auto analysis = requested_analysis(arguments, services.preferences)) {
        return analysis_screen(*analysis, services);
    }
    if (arguments.has("--entry")) {
        throw UsageError("--entry is for line mode. Add --plain.");
    }
    if (arguments.has("--watch")) {
        return watch_screen(start_watched(arguments, connect_options(arguments, {})), services);
    }
    if (arguments.has("--vs")) {
        return screen_for(connect::NewGame{with_opponent(arguments, {}, bot)}, services);
    }
    if (std::ranges::none_of(connect_game_options(),
                             [&](const Option& option) { return arguments.has(option.name); })) {
        return menu_screen(services);
    }
    return set_up_screen(
        with_opponent(arguments, connect::last_set_up(services.archive, services.preferences), bot),
        services);
}

void first_connect_dialogue(const Arguments& arguments, const LineServices& services,
                            connect::StartedBot& bot) {
    if (const auto analysis = requested_analysis(arguments, services.preferences)) {
        run_dialogue(*analysis, services);
    } else if (arguments.has("--watch")) {
        watch_dialogue(start_watched(arguments, connect_options(arguments, {})), services);
    } else {
        run_dialogue(connect::NewGame{with_opponent(arguments, {.computer = std::nullopt}, bot)},
                     services);
    }
}

/// The dialogue that asks for a game in that way, and plays it.
auto asking(connect::Options (*ask)(const LineServices&), bool asks_what_next) {
    return [=](LineServices services) {
        services.asks_what_next = asks_what_next;
        run_dialogue(connect::NewGame{ask(services)}, services);
    };
}

Activity next_game_activity(const WithComputer& with) {
    const auto accept = [](const LineServices& services) {
        const connect::Options game = connect::next_game(services.archive, services.preferences);
        return *connect::SetUp(game).accept(services.archive, services.preferences);
    };
    return {.label = "Next game",
            .short_name = "next",
            .dialogue = with(asking(accept, true)),
            .note =
                [](Archive& archive, Preferences& preferences) {
                    const auto level = connect::next_game(archive, preferences).computer.value();
                    return "Connect Four against " + connect::opponent_at(level).full_name();
                },
            .shortcut = 'n'};
}

std::vector<Activity> connect_activities(const WithComputer& with) {
    return {{.label = "Route",
             .short_name = "route",
             .screen = with(connect::route_screen),
             .dialogue = with(connect::route_dialogue),
             .other_names = {"ladder", "lessons"},
             .about = "Lessons in ten stages, from a first game to beating the perfect player."},
            {.label = "Puzzles",
             .short_name = "puzzles",
             .screen = with(connect::puzzle_menu),
             .dialogue = with(connect::choose_puzzles),
             .note =
                 [](Archive&, Preferences& preferences) {
                     return connect::PuzzleScores::recall(preferences).note(today());
                 },
             .about = "A puzzle of the day, defences, and a three-minute rush."},
            {.label = "Today",
             .short_name = "today",
             .screen = with(connect::today_screen),
             .dialogue = with(connect::today_dialogue),
             .note =
                 [](Archive&, Preferences& preferences) {
                     return connect::todays_note(preferences, today());
                 },
             .shortcut = 't',
             .about = "Ten minutes of the route, chosen for you each day.",
             .is_waiting =
                 [](Archive& archive, Preferences& preferences) {
                     return connect::today_is_waiting(archive, preferences, today());
                 }},
            {.label = "Analysis board",
             .short_name = "analysis",
             .screen = with([](const ScreenServices& services) {
                 return analysis_screen(connect::Analysis::recall(services.preferences), services);
             }),
             .dialogue = with([](const LineServices& services) {
                 run_dialogue(connect::Analysis::recall(services.preferences), services);
             }),
             .about = "Set up any position, and see what each move leads to."}};
}

/// Scripts read it, so the computer has its saved name.
Transcript transcript_of(const connect::Game& game, const std::string& player) {
    const connect::Options& options = game.options();
    const auto name = [&](connect::Side side) {
        return options.computer && options.is_computer(side)
                   ? std::string(name_of(*options.computer))
                   : connect::player_name(options, side, player);
    };
    const std::optional<connect::Side> winner = game.winner();
    return {format_position(game.board()),
            {name(connect::Side::o), name(connect::Side::x)},
            winner ? std::optional(name(*winner)) : std::nullopt};
}

GameMode connect_mode(const WithComputer& with) {
    GameMode mode = solo_mode<connect::Game>(
        [with](Session<connect::Game> session, const kit::Services& services) {
            return game_screen(std::move(session), with.lend(services));
        },
        [with](Session<connect::Game>& session, const lines::Services& lent) {
            const LineServices services = with.lend(lent);
            run_dialogue(game_dialogue(std::move(session), services), services);
        },
        {});
    mode.overview = [](const Record& record, const std::string& player) {
        return replay<connect::Game>(record).map([&](const connect::Game& game) {
            Overview overview{game.headline(), transcript_of(game, player)};
            if (!game.options().named()) {
                overview.shown_headline =
                    [text = overview.headline,
                     opener = game.options().opener_colour](const kit::Services& services) {
                        return connect::side_names(services.settings, services.terminal, opener)
                            .reword(text);
                    };
            }
            return overview;
        });
    };
    with.add_replays(mode, [](const Record& record, const control::Services& services) {
        return replay<connect::Game>(record).map(
            [&](const connect::Game& game) { return past_game(game, services.player()); });
    });
    return mode;
}

CategoryName connect_category(const Fields& fields) {
    const connect::Category category = connect::Category::decode(fields);
    return {category.name(), category.rank(), category.shown_name()};
}

std::vector<kit::StatisticsPage> connect_statistics(const std::vector<Totals>& totals,
                                                    Archive& archive, Preferences& preferences) {
    return connect::statistics(totals, archive, preferences, today());
}

std::string next_rung(Archive& archive, Preferences& preferences) {
    const connect::Level level = connect::next_game(archive, preferences).computer.value();
    return "Next up: " + std::string(connect::opponent_at(level).name);
}

std::vector<NamedRating> connect_ratings(Archive& archive, Preferences& preferences) {
    const auto shown = [](const KeptRating& kept) {
        return kept.history.empty() ? std::nullopt : std::optional(kept.rating.rounded());
    };
    return {{"rating", shown(connect::LadderProgress::current(archive, preferences).rating())},
            {"puzzle_rating", shown(connect::PuzzleScores::recall(preferences).rating)}};
}

std::function<bool(const Listing&)> rated_games(Archive& archive, Preferences& preferences) {
    const auto ladder = connect::LadderProgress::current(archive, preferences);
    return [&archive, ladder, wins = connect::RatedWins(preferences)](const Listing& game) {
        const Summary& summary = game.summary;
        const bool was_aborted = summary.finished && summary.results.total() == 0;
        return lookup(summary.category, "shared") == "rated" ? !was_aborted
                                                             : ladder.counts(game, archive, wins);
    };
}

}  // namespace

GameEntry ConnectModule::alone(const GameResources& resources) {
    const WithComputer with{resources};
    const auto first_screen = [with](const Arguments& arguments, const kit::Services& services) {
        return first_connect_screen(arguments, with.lend(services), *with.bot);
    };
    const auto first_dialogue = [with](const Arguments& arguments,
                                       const lines::Services& services) {
        first_connect_dialogue(arguments, with.lend(services), *with.bot);
    };
    return {.description =
                {.kind = std::string(connect::Game::kind),
                 .title = "Connect Four",
                 .tagline = "Four in a row wins",
                 .picture = connect::draw_picture,
                 .start = {.label = "Connect Four for two players",
                           .short_name = "connect4",
                           .screen = with(connect::menu_screen),
                           .dialogue = std::bind_front(first_dialogue, Arguments()),
                           .other_names = {"connect four"}},
                 .other_starts =
                     {{.label = "Connect Four against the computer",
                       .short_name = "computer",
                       .dialogue = with(asking(connect::ask_game_against_computer, false))},
                      {.label = "Connect Four with your choice of opponent, board, match and clock",
                       .short_name = "custom",
                       .dialogue = with(asking(connect::ask_set_up, true))}},
                 .quick_start = next_game_activity(with),
                 .activities = connect_activities(with),
                 .modes = {connect_mode(with)},
                 .category_name = connect_category,
                 .statistics = connect_statistics,
                 .trophies = connect::trophy_set(asset("connect/puzzles.txt")),
                 .suggestion = next_rung,
                 .ratings = connect_ratings,
                 .rated_games = rated_games},
            .options = connect_game_options,
            .first_screen = first_screen,
            .first_dialogue = first_dialogue,
            .commands = {move_command, solve_command, review_command, match_command, rate_command},
            .resume_options = {"--entry", "--vs", "--move-time"},
            .before_resuming = [with](const Arguments& arguments, const Result<Record>& game) {
                *with.bot = start_bot_to_resume(arguments, game).value_or(connect::StartedBot{});
            }};
}

}  // namespace arcade::app
