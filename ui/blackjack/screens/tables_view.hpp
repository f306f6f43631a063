#pragma once

#include <span>
#include <string_view>

#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

struct TablesView {
    static constexpr int tables = 2;

    /// The casino table, the house table, and then the row of links.
    std::span<const std::string_view> labels;
    int selected = 0;
    /// Of what is selected.
    std::string_view explanation;
};

/// In an area of at least 40x14.
void draw_tables(kit::Canvas& canvas, kit::Rect area, const TablesView& view);

}  // namespace arcade::blackjack
