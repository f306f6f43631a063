#pragma once

#include <string>

#include "ui/connect/control/controller.hpp"

namespace arcade::connect {

/// A game from the history, wherever it was played.
struct PastGame : ReviewedGame {
    /// What a game that is taken up from it is played with.
    Options options;
    /// How it ended, if the board does not show that.
    std::string ending;
};

[[nodiscard]] PastGame past_game(const Game& game, const std::string& own_name);

/// What can be done at each move of a past game.
class ReplayController final : public Controller {
public:
    ReplayController(PastGame game, Services services)
        : Controller(std::move(services)), game_(std::move(game)) {}

    [[nodiscard]] const PastGame& game() const { return game_; }
    /// How many of its moves are shown.
    [[nodiscard]] int step() const { return step_; }
    void go_to(int step) { step_ = step; }

    control::Actions actions() override;

private:
    Status play_on();

    PastGame game_;
    int step_ = game_.board.move_count();
};

}  // namespace arcade::connect
