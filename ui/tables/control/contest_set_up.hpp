#pragma once

#include <functional>
#include <string>

#include "engine/core/archive.hpp"
#include "engine/hosted/contest_board.hpp"
#include "ui/control/setting.hpp"

namespace arcade::hosted {

/// A contest at one game, while it is being chosen.
struct ContestSetUp {
    /// The game's.
    std::string title;
    int chairs = 0;
    /// Opens it with those rounds and timers, and with the guest as its first entrant.
    std::function<Result<GameId>(int, Timers)> open_room;
    int rounds = usual_contest_rounds;
    bool long_timers = false;

    [[nodiscard]] Timers timers() const { return long_timers ? Timers::slow() : Timers{}; }
    [[nodiscard]] Result<GameId> open() const { return open_room(rounds, timers()); }

    [[nodiscard]] control::Settings settings() {
        return {
            control::number_setting({"Rounds", "At each table, and again in a final."}, rounds, 1,
                                    most_contest_rounds),
            control::switch_setting({"Timers",
                                     std::to_string(timers().betting / second) +
                                         " seconds for a bet. Long timers suit a screen reader.",
                                     "Long timers"},
                                    long_timers, "Usual", "Long")};
    }
};

}  // namespace arcade::hosted
