#include <tuple>

#include "app/commands/move.hpp"
#include "app/commands/position_lines.hpp"
#include "app/commands/review.hpp"
#include "app/commands/solve.hpp"
#include "app/games/connect_activities.hpp"
#include "app/games/connect_resources.hpp"
#include "app/games/games.hpp"
#include "assets/assets.hpp"
#include "engine/connect/category.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/ladder_standing.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "ui/connect/analysis_screen.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/game_dialogue.hpp"
#include "ui/connect/ladder/ladder_screen.hpp"
#include "ui/connect/screens.hpp"
#include "ui/plain/connect/analysis.hpp"
#include "ui/plain/connect/replay.hpp"
#include "ui/plain/connect/set_up.hpp"

namespace arcade::app {
namespace {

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
    arguments.forbid(option, {"--vs", "--second", "--first", "--entry"});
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
        options.computer = connect::level_named(*opponent);
    }
    if (arguments.has("--second")) {
        if (arguments.text("--vs") == "human") {
            throw UsageError(
                "--second lets the computer open, so it cannot be used with --vs human.");
        }
        options.computer = options.computer.value_or(connect::Level::casual);
        options.computer_side = connect::Side::o;
    }
    if (const std::optional<std::string> colour = arguments.text("--first")) {
        options.opener_colour =
            *colour == "red" ? connect::DiscColour::red : connect::DiscColour::black;
    }
    return options;
}

/// Both front ends, with the one computer player that they share.
class ConnectFour {
public:
    explicit ConnectFour(std::shared_ptr<connect::Computer> computer)
        : computer_(std::move(computer)) {}

    [[nodiscard]] connect::Services with_computer(const kit::Services& services) const {
        return {services, *computer_, today};
    }

    [[nodiscard]] kit::ScreenPtr first_screen(const Arguments& arguments,
                                              const kit::Services& services) const {
        if (const auto analysis = requested_analysis(arguments, services.preferences)) {
            return analysis_screen(*analysis, with_computer(services));
        }
        if (arguments.has("--entry")) {
            throw UsageError("--entry is for line mode. Add --plain.");
        }
        if (arguments.has("--vs")) {
            return connect::new_game(connect_options(arguments, {}), with_computer(services));
        }
        return connect::set_up_screen(
            connect_options(arguments,
                            connect::last_set_up(services.archive, services.preferences)),
            with_computer(services));
    }

    void first_dialogue(const Arguments& arguments, const plain::Services& services) const {
        if (const auto analysis = requested_analysis(arguments, services.preferences)) {
            plain::analyse(*analysis, services, *computer_);
        } else {
            start(connect_options(arguments, {.computer = std::nullopt}), services);
        }
    }

    void against_computer(const plain::Services& services) const {
        start(ask_opponent(services.console, {}), services);
    }

    [[nodiscard]] Activity ladder() const {
        return {"Ladder", "ladder",
                [*this](const kit::Services& services) {
                    return connect::ladder_screen(
                        services, [own = with_computer(services)](connect::Level level) {
                            return connect::new_game({.computer = level}, own);
                        });
                },
                [*this](const plain::Services& services) {
                    start({.computer = connect::choose_rung(services)}, services,
                          connect::Afterwards::offer_more);
                }};
    }

    [[nodiscard]] GameMode mode() const {
        GameMode mode = solo_mode<connect::Game>(
            [*this](Session<connect::Game> session, const kit::Services& services) {
                return play_screen(std::move(session), with_computer(services));
            },
            std::bind_front(&ConnectFour::go_on, *this),
            [*this](const Record& record, const kit::Services& services) {
                return replay<connect::Game>(record).map([&](connect::Game game) {
                    return replay_screen(std::move(game), with_computer(services));
                });
            });
        mode.overview = [](const Record& record, const std::string& player) {
            return replay<connect::Game>(record).map([&](const connect::Game& game) {
                return Overview{game.headline(), transcript_of(game, player)};
            });
        };
        mode.replay_in_lines = [*this](const Record& record,
                                       const plain::Services& services) -> Status {
            const Result<connect::Game> game = replay<connect::Game>(record);
            if (!game) {
                return game.error();
            }
            replay_game(*game, services, *computer_);
            return {};
        };
        return mode;
    }

private:
    static Transcript transcript_of(const connect::Game& game, const std::string& player) {
        const connect::Options& options = game.options();
        const auto name = [&](connect::Side side) {
            if (!options.computer) {
                return options.named() ? options.names[static_cast<int>(side)]
                                       : std::string("Player ") + mark(side);
            }
            return options.is_computer(side) ? std::string(name_of(*options.computer)) : player;
        };
        const std::optional<connect::Side> winner = game.winner();
        return {format_position(game.board()),
                {name(connect::Side::o), name(connect::Side::x)},
                winner ? std::optional(name(*winner)) : std::nullopt};
    }

    void start(const connect::Options& options, const plain::Services& services,
               connect::Afterwards afterwards = connect::Afterwards::leave) const {
        auto session = services.begin<connect::Game>(options);
        game_dialogue(session, services, *computer_, afterwards);
    }

    void go_on(Session<connect::Game>& session, const plain::Services& services) const {
        const bool in_match = session.game().options().best_of > 0;
        game_dialogue(session, services, *computer_,
                      in_match ? connect::Afterwards::offer_more : connect::Afterwards::leave);
    }

    std::shared_ptr<connect::Computer> computer_;
};

CategoryName connect_category(const Fields& fields) {
    const connect::Category category = connect::Category::decode(fields);
    std::string shown = category.name();
    if (category.level) {
        shown.replace(0, name_of(*category.level).size(),
                      connect::opponent_at(*category.level).name);
    }
    return {category.name(), category.rank(), shown};
}

std::vector<kit::StatisticsPage> connect_statistics(const std::vector<Totals>& totals,
                                                    Archive& archive, Preferences& preferences) {
    return connect::statistics(totals, archive, preferences, today());
}

std::string next_rung(Archive& archive, Preferences& preferences) {
    const connect::Level level = connect::LadderStanding::current(archive, preferences).suggested();
    return "Next up: " + std::string(connect::opponent_at(level).name);
}

void update_ladder(Archive& archive, Preferences& preferences) {
    std::ignore = connect::LadderStanding::current(archive, preferences);
}

}  // namespace

GameEntry connect_entry(const std::shared_ptr<connect::Computer>& computer) {
    std::vector<Option> options = with_shape_options(
        {{"--vs", "human|beginner|casual|strong|perfect|1|2|3|4|5|6|7|8|9|10",
          "Start at once against this opponent or rung"},
         {"--second", "", "Let the computer open"}},
        {{"--moves", "MOVES", "Start from the position after these moves, such as 4453"},
         {"--analyse", "", "Open the analysis board, as it was left or on --moves"},
         {"--analyze", "", "The same as --analyse"},
         {"--first", "red|black", "The colour of the side that opens"},
         {"--entry", "column|row-column", "In line mode, what each turn asks for"}});
    const ConnectFour game(computer);
    std::vector<Activity> activities = connect_tutor_activities(computer);
    activities.insert(activities.begin(), game.ladder());
    const auto first_screen = std::bind_front(&ConnectFour::first_screen, game);
    const auto first_dialogue = std::bind_front(&ConnectFour::first_dialogue, game);
    return {.description =
                {.kind = std::string(connect::Game::kind),
                 .title = "Connect Four",
                 .tagline = "Four in a row wins",
                 .picture = connect::draw_picture,
                 .start = {"Connect Four", "connect4", std::bind_front(first_screen, Arguments()),
                           std::bind_front(first_dialogue, Arguments())},
                 .other_starts =
                     {{.label = "Connect Four against the computer",
                       .short_name = "computer",
                       .dialogue = std::bind_front(&ConnectFour::against_computer, game)},
                      {.label = "Connect Four with your choice of opponent, board, match and clock",
                       .short_name = "custom",
                       .dialogue =
                           [computer](const plain::Services& services) {
                               connect::set_up_dialogue(services, *computer);
                           }}},
                 .activities = std::move(activities),
                 .modes = {game.mode()},
                 .category_name = connect_category,
                 .statistics = connect_statistics,
                 .trophies = connect::trophy_set(asset("connect/puzzles.txt")),
                 .suggestion = next_rung,
                 .update_rating = update_ladder},
            .options = std::move(options),
            .first_screen = first_screen,
            .first_dialogue = first_dialogue,
            .commands = {move_command(), solve_command(), review_command()}};
}

}  // namespace arcade::app
