#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/connect/game.hpp"
#include "ui/connect/screens/board/layout.hpp"
#include "ui/connect/screens/board/sides.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::connect {

/// A board at one moment.
struct Scene {
    const Board& board;
    DiscColour opener_colour = DiscColour::red;
    /// The column over which the next disc waits, if one does.
    std::optional<Column> aim;
    /// Whose disc that is, if not that of the side to move.
    std::optional<Side> aiming_side;
    /// How long ago the last piece was let go. By default it has long since landed.
    kit::Millis since_drop = 1'000'000;
    /// The rows have their numbers, for a sentence that names a cell.
    bool numbered = false;

    [[nodiscard]] DiscColour colour_of(Side side) const { return disc_colour(side, opener_colour); }
};

/// How long the last move takes to show: its fall, and the lighting of any line that it made.
[[nodiscard]] kit::Millis drop_time(const Board& board);

void draw_scene(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene);

/// A result in large letters above the grid, if there is room.
void draw_result_above(kit::Canvas& canvas, const BoardLayout& layout, std::string_view result);

/// A game under way, for the home screen.
void draw_picture(kit::Canvas& canvas, kit::Rect area);

}  // namespace arcade::connect
