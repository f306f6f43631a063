#pragma once

#include <algorithm>

#include "tests/support/stage.hpp"

namespace arcade::test {

/// Whether the text is on the screen, in a row that has the plate of a correction.
inline bool shows_on_a_plate(Stage& stage, std::string_view text) {
    const std::string picture = stage.picture();
    const std::size_t place = picture.find(text);
    if (place == std::string::npos) {
        return false;
    }
    const auto row = static_cast<int>(std::ranges::count(picture.substr(1, place), '\n'));
    const kit::Canvas canvas = stage.canvas();
    return canvas.at({canvas.size().width / 2, row}).style == canvas.appearance().style("warning");
}

}  // namespace arcade::test
