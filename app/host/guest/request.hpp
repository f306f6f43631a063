#pragma once

#include <string>
#include <string_view>

#include "app/host/hub/account_rows.hpp"

namespace arcade::app {

/// What a guest asked ssh to run. No shell ever sees it, and it has no options.
struct Request {
    enum class Kind { home, play, watch, table, who, leaders, history, tournaments, tournament };

    Kind kind = Kind::home;
    /// What was typed after the command's word, or the kind of a table's game.
    std::string subject;

    /// A refusal lists the commands.
    [[nodiscard]] static Result<Request> parse(std::string_view command,
                                               const hosted::FindPlayer& find_player);
};

}  // namespace arcade::app
