#pragma once

#include <span>

#include "ui/catalogue/game_description.hpp"
#include "ui/home/home_layout.hpp"

namespace arcade::home {

struct HomeView {
    std::span<const GameDescription> games;
    std::span<const MenuItem> items;
    int selected = 0;
    /// The game whose picture stands beside a list.
    int pictured = 0;
};

void draw_home(kit::Canvas& canvas, const HomeLayout& layout, const HomeView& view);

}  // namespace arcade::home
