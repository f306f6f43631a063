#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

/// An opponent that is not at the keyboard, in one game. It is asked from one thread at a time.
class Player {
public:
    virtual ~Player() = default;

    /// An open column of a board that is not over, or else why it forfeits, in words that follow
    /// its name: "gave no answer within 4 seconds". Once it is stopped, an error means nothing.
    [[nodiscard]] virtual Result<Choice> choose(const Board& board,
                                                const std::stop_token& stop) = 0;

    /// The same under the swap rule, while nobody has swapped. Only this may swap.
    [[nodiscard]] virtual Result<Choice> choose_before_swap(const Board& board,
                                                            const std::stop_token& stop) {
        return choose(board, stop);
    }
};

/// One rung of the ladder, in the game with that seed. The computer outlives it.
class LadderPlayer final : public Player {
public:
    LadderPlayer(Computer& computer, Level level, Seed seed)
        : computer_(computer), level_(level), seed_(seed) {}

    Result<Choice> choose(const Board& board, const std::stop_token& stop) override {
        return unless_stopped(computer_.choose(board, level_, seed_, stop));
    }

    Result<Choice> choose_before_swap(const Board& board, const std::stop_token& stop) override {
        return unless_stopped(computer_.choose_before_swap(board, level_, seed_, stop));
    }

private:
    static Result<Choice> unless_stopped(const std::optional<Choice>& choice) {
        return choice ? Result(*choice) : Error{"was stopped"};
    }

    Computer& computer_;
    Level level_;
    Seed seed_;
};

/// A rung or a bot, which can play any number of games at once.
struct Entrant {
    std::string name;
    /// Its player for the game with that seed, on the thread that has that computer.
    std::function<std::shared_ptr<Player>(Computer&, Seed)> player;
};

/// O's player and then X's, each with a seed of its own.
[[nodiscard]] inline std::array<std::shared_ptr<Player>, 2> seat_players(const Entrant& o,
                                                                         const Entrant& x,
                                                                         Computer& computer,
                                                                         Seed seed) {
    return {o.player(computer, derive(seed, 0)), x.player(computer, derive(seed, 1))};
}

[[nodiscard]] inline Entrant ladder_entrant(std::string name, Level level) {
    return {std::move(name), [level](Computer& computer, Seed seed) {
                return std::make_shared<LadderPlayer>(computer, level, seed);
            }};
}

}  // namespace arcade::connect
