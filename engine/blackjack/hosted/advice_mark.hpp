#pragma once

#include <string>

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/core/archive.hpp"

namespace arcade::blackjack {

/// The last decision at a shared table whose answer a guest was shown. It is saved, so that playing
/// the answer after reconnecting, or from a second window, does not count towards the leaders.
class AdviceMark {
public:
    AdviceMark(Preferences& preferences, GameId table) : preferences_(preferences), table_(table) {}

    /// Does nothing unless that seat is to act.
    void set(const SharedRounds& rounds, Seat seat);
    [[nodiscard]] bool is_set(const SharedRounds& rounds, Seat seat) const;

private:
    /// Empty unless that seat is to act.
    [[nodiscard]] std::string decision(const SharedRounds& rounds, Seat seat) const;

    Preferences& preferences_;
    GameId table_;
    std::string last_set_;
};

}  // namespace arcade::blackjack
