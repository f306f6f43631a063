#pragma once

#include <optional>
#include <vector>

#include "app/commands/command.hpp"
#include "ui/connect/control/watch.hpp"

// The bots that `arcade connect4` is given. Nothing else starts one for a screen or a dialogue.
// These throw UsageError, or if a bot cannot be started.

namespace arcade::app {

/// --vs, --watch and --move-time.
[[nodiscard]] std::vector<Option> player_options();

/// The bot that --vs names, if it names one.
[[nodiscard]] std::optional<connect::StartedBot> start_opposing_bot(const Arguments& arguments,
                                                                    connect::Shape shape);

/// The same for --resume, if it is the bot of that saved game.
[[nodiscard]] std::optional<connect::StartedBot> start_bot_to_resume(const Arguments& arguments,
                                                                     const Result<Record>& game);

/// The players of --watch and --vs, in a game with these options.
[[nodiscard]] connect::Watched start_watched(const Arguments& arguments, connect::Options options);

}  // namespace arcade::app
