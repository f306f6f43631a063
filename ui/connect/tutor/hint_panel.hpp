#pragma once

#include <optional>

#include "engine/connect/game.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/incremental_job.hpp"

namespace arcade::connect {

/// What the aimed column leads to and why, from the top of the area. Returns the rows that it took.
int draw_reason(kit::Canvas& canvas, kit::Rect area, const Hints& hints, Column aim);

/// The hints of a game in play.
class HintPanel {
public:
    explicit HintPanel(bool on) : on_(on) {}

    [[nodiscard]] bool on() const { return on_; }
    void toggle() { on_ = !on_; }

    /// Follows the game. Work on any other position, or while no person is to move, is dropped.
    void update(const Game& game, const Services& services);

    /// Whether there are hints to be seen now.
    [[nodiscard]] bool showing() const { return hints_.has_value(); }

    /// Over a scene that has been drawn.
    void draw_on_board(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene) const;

    /// Draws at the bottom of the area, if it is on, and returns what is left above.
    kit::Rect draw(kit::Canvas& canvas, kit::Rect area, Column aim) const;

private:
    bool on_;
    Status allowed_;
    std::optional<IncrementalJob<Hints>> hints_;
};

}  // namespace arcade::connect
