#pragma once

#include <string>

#include "app/bots/entrants.hpp"
#include "app/commands/command.hpp"

namespace arcade::app {

[[nodiscard]] inline Option move_time_option() {
    return {"--move-time", "SECONDS", "How long a bot may take over a move; 4 by default"};
}

// These throw UsageError.

[[nodiscard]] inline Seconds move_time_from(const Arguments& arguments) {
    return Seconds(arguments.seconds("--move-time", 0.001, 86'400)
                       .value_or(BotTerms::usual_move_time.count()));
}

inline void require_player(const std::string& typed) {
    if (const Status known = check_player(typed); !known) {
        throw UsageError(known.error().message);
    }
}

}  // namespace arcade::app
