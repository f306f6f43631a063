#pragma once

#include <optional>

#include "engine/connect/tutor/hints.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/screens/board/scene.hpp"

namespace arcade::connect {

/// What the aimed column leads to and why, from the top of the area. Returns the rows that it took.
int draw_reason(kit::Canvas& canvas, kit::Rect area, const Hints& hints, Column aim,
                const SideNames& sides);

/// The hints of a game in play.
class HintPanel {
public:
    /// Follows the game. Work on any other position, or while they are not shown, is dropped.
    void update(const GameController& game, const Services& services);

    /// Null until it is shown.
    [[nodiscard]] const Reason* reason(Column column) const {
        return hints_ ? (*hints_)->reason(column) : nullptr;
    }

    /// Over a scene that has been drawn.
    void draw_on_board(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene) const;

    /// Draws at the bottom of the area, and returns what is left above.
    kit::Rect draw(kit::Canvas& canvas, kit::Rect area, Column aim, const SideNames& sides) const;

private:
    std::optional<SolverRefusal> refusal_;
    std::optional<IncrementalJob<Hints>> hints_;
};

}  // namespace arcade::connect
