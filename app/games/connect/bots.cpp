#include "app/games/connect/bots.hpp"

#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include "app/commands/position_lines.hpp"
#include "app/matches/bot_options.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

Option player_option(std::string name, const std::string& help) {
    Option option = opponent_option(std::move(name), help);
    option.help += "; or a bot, as run:COMMAND or kaggle:FILE.py";
    option.aliases.insert(option.aliases.end(), bot_prefixes.begin(), bot_prefixes.end());
    return option;
}

connect::Entrant start_player(const std::string& typed, std::string name, connect::Shape shape,
                              const Arguments& arguments) {
    require_player(typed);
    // On the full screen's terminal a bot's words would spoil the picture.
    const bool passes_on =
        isatty(STDERR_FILENO) == 0 || arguments.has("--plain") || arguments.has("--words");
    const auto pass_on = [passes_on](const std::string& bot, std::string_view line) {
        if (passes_on) {
            std::cerr << fmt::format("{}: {}\n", bot, line);
        }
    };
    return enter_player(typed, std::move(name), {shape, move_time_from(arguments), pass_on});
}

}  // namespace

std::vector<Option> player_options() {
    Option opponent = player_option("--vs", "Start at once against this opponent");
    opponent.value.insert(0, "human|");
    return {opponent, player_option("--watch", "Watch this one open against --vs"),
            move_time_option()};
}

std::optional<connect::StartedBot> start_opposing_bot(const Arguments& arguments,
                                                      connect::Shape shape) {
    const std::string typed = arguments.text("--vs").value_or("");
    if (is_bot(typed)) {
        return connect::StartedBot{start_player(typed, short_name(typed), shape, arguments), shape};
    }
    if (arguments.has("--move-time")) {
        throw UsageError("--move-time is for a bot. Name one with --vs, or leave it out.");
    }
    return std::nullopt;
}

std::optional<connect::StartedBot> start_bot_to_resume(const Arguments& arguments,
                                                       const Result<Record>& game) {
    const std::string typed = arguments.text("--vs").value_or("");
    if (!is_bot(typed)) {
        arguments.forbid("--resume", {"--vs", "--move-time"});
        return std::nullopt;
    }
    if (!game) {
        return std::nullopt;
    }
    const Result<connect::Options> options = connect::Game::decode_options(game->options);
    if (!options || options->bot.empty()) {
        throw UsageError("The game to resume is not against a bot. Leave out --vs.");
    }
    if (short_name(typed) != options->bot) {
        throw UsageError(fmt::format("The game to resume is against {}, not {}.", options->bot,
                                     short_name(typed)));
    }
    return start_opposing_bot(arguments, options->start.shape());
}

connect::Watched start_watched(const Arguments& arguments, connect::Options options) {
    arguments.forbid("--watch", {"--second", "--casual", "--entry"});
    if (arguments.text("--vs").value_or("human") == "human") {
        throw UsageError("--watch needs a second player, as in: --watch ember --vs sage");
    }
    const std::array typed{arguments.required("--watch"), arguments.required("--vs")};
    options.computer.reset();
    options.names = {short_name(typed[0]), short_name(typed[1])};
    if (!connect::check_names(options.names)) {
        options.names[1] += " 2";
    }
    const connect::Shape shape = options.start.shape();
    return {{start_player(typed[0], options.names[0], shape, arguments),
             start_player(typed[1], options.names[1], shape, arguments)},
            options};
}

}  // namespace arcade::app
