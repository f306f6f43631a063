#pragma once

#include <optional>
#include <stop_token>

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

/// An opponent that is not at the keyboard. It is asked from one thread at a time.
class Player {
public:
    virtual ~Player() = default;

    /// A move on a board that is not over, or none if it is stopped first.
    [[nodiscard]] virtual std::optional<Choice> choose(const Board& board,
                                                       const std::stop_token& stop) = 0;
};

/// One rung of the ladder, in the game with that seed. The computer outlives it.
class LadderPlayer final : public Player {
public:
    LadderPlayer(Computer& computer, Level level, Seed seed)
        : computer_(computer), level_(level), seed_(seed) {}

    std::optional<Choice> choose(const Board& board, const std::stop_token& stop) override {
        return computer_.choose(board, level_, seed_, stop);
    }

private:
    Computer& computer_;
    Level level_;
    Seed seed_;
};

}  // namespace arcade::connect
