#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "app/bots/process.hpp"
#include "engine/connect/computer/player.hpp"

namespace arcade::app {

/// What is the same for every bot in a run.
struct BotTerms {
    /// Twice what Kaggle gives, so that an agent which uses all of that is still in time.
    static constexpr Seconds usual_move_time{4};

    connect::Shape shape;
    Seconds move_time = usual_move_time;
    /// Takes a bot's name and a line of its standard error, from any thread.
    std::function<void(const std::string&, std::string_view)> on_error_line;
};

inline constexpr std::array<const char*, 2> bot_prefixes{"run:", "kaggle:"};

[[nodiscard]] bool is_bot(std::string_view typed);

/// What a screen calls a PLAYER: a rung's name, or the file that a bot runs, without its folder.
[[nodiscard]] std::string short_name(std::string_view typed);

/// Whether it is a PLAYER: a rung, `run:COMMAND` or `kaggle:FILE.py`. Nothing is started.
Status check_player(std::string_view typed);

/// The entrant for a PLAYER that has passed the check. A bot is started now, so that this throws if
/// it cannot be.
[[nodiscard]] connect::Entrant enter_player(std::string_view typed, std::string name,
                                            const BotTerms& terms);

}  // namespace arcade::app
