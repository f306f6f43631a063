#include "ui/connect/screens/board/sides.hpp"

#include <algorithm>
#include <vector>

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/screens/board/pieces.hpp"

namespace arcade::connect {

std::string colour_name(DiscColour colour, std::string_view theme) {
    static const std::vector<std::string_view> words = split(asset("connect/colours.txt"), " \n");
    const auto row = std::ranges::find(words, theme) - words.begin();
    return std::string(words.at(row + 1 + static_cast<int>(colour)));
}

SideNames side_names(const kit::Settings& settings, kit::Abilities terminal,
                     DiscColour opener_colour) {
    if (settings.shows_marks(terminal)) {
        return {};
    }
    return {colour_name(disc_colour(Side::o, opener_colour), settings.theme),
            colour_name(disc_colour(Side::x, opener_colour), settings.theme)};
}

std::string_view label_role(DiscColour colour) {
    return colour == DiscColour::red ? "connect.label.red" : "connect.label.black";
}

kit::Point draw_side(kit::Canvas& canvas, kit::Point point, Side side, DiscColour opener_colour) {
    const kit::Appearance& appearance = canvas.appearance();
    const DiscColour colour = disc_colour(side, opener_colour);
    if (appearance.marks()) {
        return canvas.text(point, std::string(1, mark(side)), label_role(colour));
    }
    // A black disc could not be seen on the page.
    return canvas.text(point, "●",
                       kit::Style{appearance.style(disc_role(colour)).background,
                                  appearance.style("connect.wall").background});
}

}  // namespace arcade::connect
