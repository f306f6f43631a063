#pragma once

#include <optional>

#include "engine/connect/game.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "ui/connect/tutor/incremental_job.hpp"

namespace arcade::connect {

/// The theme's role for a win, a draw or a loss.
[[nodiscard]] std::string_view outcome_role(Outcome outcome);

/// What each column would lead to, beside the board of a game in play.
class HintPanel {
public:
    explicit HintPanel(bool on) : on_(on) {}

    [[nodiscard]] bool on() const { return on_; }
    void toggle() { on_ = !on_; }

    /// Follows the game. Work on any other position, or while no person is to move, is dropped.
    void update(const Game& game, const Services& services);

    /// Whether there are hints to be seen now.
    [[nodiscard]] bool showing() const { return hints_.has_value(); }

    /// Draws at the bottom of the area, if it is on, and returns what is left above.
    kit::Rect draw(kit::Canvas& canvas, kit::Rect area, Column aim) const;

private:
    bool on_;
    std::optional<IncrementalJob<Hints>> hints_;
};

}  // namespace arcade::connect
