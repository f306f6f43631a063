#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/connect/progress/ladder_progress.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

/// The chosen opponent's portrait, with the ten rungs beside it, in at least 30x11.
void draw_ladder(kit::Canvas& canvas, kit::Rect area, const LadderProgress& progress, Level chosen);

/// One row of a ladder.
struct RungRow {
    std::string label;
    /// On the right.
    std::string note;
    std::string_view note_role;
};

/// The first at the foot. Where there is room, a rail runs between them. Returns where the chosen
/// one, which is drawn in the role `lit`, begins.
kit::Point draw_rungs(kit::Canvas& canvas, kit::Rect area, std::span<const RungRow> rungs,
                      int chosen, std::string_view lit = "selected");

/// The opponent's portrait, as large as fits, above its name, its rating and the player's record.
void draw_profile(kit::Canvas& canvas, kit::Rect area, const LadderProgress& progress, Level level);

}  // namespace arcade::connect
