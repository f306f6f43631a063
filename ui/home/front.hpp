#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/kit/cabinet.hpp"

namespace arcade::home {

/// The home screen's items lie in rows: the games, Continue if there is a game to go on with,
/// and the other pages.
enum class Shelf { games, resume, pages };

struct Spot {
    Shelf shelf = Shelf::games;
    int index = 0;

    bool operator==(const Spot&) const = default;
};

struct Front {
    std::span<const kit::Cabinet> cabinets;
    /// Empty when no game is unfinished.
    std::string unfinished;
    std::vector<std::string_view> pages;
    Spot selected;
};

enum class Arrangement { cards, list };

/// The games stand side by side as cards if they fit, and otherwise in a list.
Arrangement draw_front(kit::Canvas& canvas, kit::Rect area, const Front& front);

}  // namespace arcade::home
