#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace arcade {

/// The time that two players have left, in milliseconds. At most one of their clocks runs.
class GameClock {
public:
    GameClock(std::int64_t first, std::int64_t second) : left_{first, second} {}

    /// Runs that player's clock. One that was running is not charged: `stop` it first for that.
    void start(int player, std::int64_t now) { turn_ = Turn{player, now}; }

    void stop(std::int64_t now) {
        if (turn_) {
            left_[turn_->player] = left(turn_->player, now);
        }
        turn_.reset();
    }

    void add(int player, std::int64_t time) { left_[player] += time; }

    /// When the clock that runs will reach nothing, if one runs.
    [[nodiscard]] std::optional<std::int64_t> deadline() const {
        return turn_ ? std::optional(turn_->begun + left_[turn_->player]) : std::nullopt;
    }

    [[nodiscard]] bool has_run_out(std::int64_t now) const { return turn_ && now >= *deadline(); }

    [[nodiscard]] std::int64_t left(int player, std::int64_t now) const {
        const std::int64_t used = turn_ && turn_->player == player ? now - turn_->begun : 0;
        return std::max<std::int64_t>(0, left_[player] - std::max<std::int64_t>(0, used));
    }

private:
    struct Turn {
        int player = 0;
        std::int64_t begun = 0;
    };

    std::array<std::int64_t, 2> left_;
    std::optional<Turn> turn_;
};

}  // namespace arcade
