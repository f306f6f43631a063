#pragma once

#include "ui/connect/control/route.hpp"
#include "ui/kit/canvas.hpp"

namespace arcade::connect {

/// What is chosen on the route's page.
struct RouteCursor {
    int section = 0;
    int item = 0;
    /// The arrows move among the items, and not the sections.
    bool in_items = false;
};

/// The stages as the rungs of a ladder, with today at its foot, and the chosen one's steps beside
/// them. In a very large window every opponent stands on a step of a staircase.
void draw_route(kit::Canvas& canvas, kit::Rect area, const RouteController& route,
                RouteCursor cursor, const SideNames& sides);

}  // namespace arcade::connect
