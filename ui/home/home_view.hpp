#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/catalogue/game_description.hpp"

namespace arcade::home {

/// The home screen's items lie in rows: the games, Continue if there is a game to go on with,
/// and the other pages.
enum class Row { games, resume, pages };

struct Item {
    Row row = Row::games;
    int index = 0;

    bool operator==(const Item&) const = default;
};

struct HomeView {
    std::span<const GameDescription> games;
    /// Empty when no game is unfinished.
    std::string unfinished;
    std::vector<std::string_view> pages;
    Item selected;
};

enum class Arrangement { cards, list };

/// The games stand side by side as cards if they fit, and otherwise in a list.
Arrangement draw_home(kit::Canvas& canvas, kit::Rect area, const HomeView& view);

}  // namespace arcade::home
