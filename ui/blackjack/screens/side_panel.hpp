#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/canvas.hpp"

namespace arcade::blackjack {

/// The screen's area, divided between the table and a panel on its right.
struct Sides {
    kit::Rect table;
    /// Empty where there is no room for one.
    std::optional<kit::Rect> panel;
};

[[nodiscard]] Sides sides_of(kit::Rect area);

/// Paints a panel with its heading, and returns the rows below that.
kit::Rect draw_panel(kit::Canvas& canvas, kit::Rect panel, std::string_view heading);

/// A label on the left of a row, and its value on the right.
void draw_entry(kit::Canvas& canvas, kit::Rect row, std::string_view label, std::string_view value,
                std::string_view role = "text");

/// Where a result box leaves the cards in view: at the foot of the panel, or in a strip.
[[nodiscard]] kit::Rect place_result(kit::Rect area, kit::Size box);

inline constexpr int panel_width = 24;

}  // namespace arcade::blackjack
