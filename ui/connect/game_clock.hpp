#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/connect/game.hpp"
#include "ui/connect/board/panel.hpp"

namespace arcade::connect {

/// The time that the turn in progress has taken, in a game between two people. It runs only while
/// `run` follows each tick, so it stops when a menu covers the game.
class GameClock {
public:
    void tick(kit::Millis real_time) {
        spent_ += std::exchange(running_, false) ? real_time - last_tick_ : 0;
        last_tick_ = real_time;
    }

    /// The first move is free.
    void run(const Game& game) {
        running_ = game.options().clock_seconds > 0 && !game.finished() &&
                   game.board() != game.options().start;
    }

    void begin_turn() { spent_ = 0; }

    /// Nothing in a game without a clock.
    [[nodiscard]] std::optional<int> left(const Game& game, Side side) const {
        if (game.options().clock_seconds == 0) {
            return std::nullopt;
        }
        const kit::Millis spent = side == game.board().to_move() ? spent_ : 0;
        return static_cast<int>(std::max<kit::Millis>(0, game.time_left(side) - spent));
    }

    [[nodiscard]] std::optional<kit::Millis> next_tick_in(const Game& game) const {
        const std::optional<int> time = left(game, game.board().to_move());
        return running_ && time ? std::optional(kit::until_clock_changes(*time)) : std::nullopt;
    }

private:
    kit::Millis last_tick_ = 0;
    kit::Millis spent_ = 0;
    bool running_ = false;
};

}  // namespace arcade::connect
