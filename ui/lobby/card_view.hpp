#pragma once

#include <string_view>

#include "ui/lobby/card.hpp"

namespace arcade::hosted {

/// What a card is of.
struct CardLabel {
    std::string_view title;
    std::string_view caption;
    /// Of its frame and title, if it is to stand out.
    std::string_view role;
};

/// The title and the caption are set in the frame.
void draw_framed_card(kit::Canvas& canvas, kit::Rect box, const Card& card, const CardLabel& label);
/// For a small window. The title is the first row.
void draw_bare_card(kit::Canvas& canvas, kit::Rect area, Card card, const CardLabel& label);

/// Without as many of its last parts, between commas, as it takes to fit.
[[nodiscard]] std::string_view parts_that_fit(std::string_view detail, int width);

}  // namespace arcade::hosted
