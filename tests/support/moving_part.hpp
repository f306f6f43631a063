#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/stage.hpp"

namespace arcade::test {

/// Draws the animation that has just begun as the event loop does, and expects each frame that is
/// drawn in part to be the same as a whole one. Returns how many of them there were.
inline int check_moving_parts(Stage& stage) {
    kit::Canvas shown = stage.canvas();
    int parts = 0;
    while (const std::optional<kit::Rect> part = stage.stack.animate(stage.time() + 33)) {
        ++parts;
        const kit::Canvas::Clip clip(shown, *part);
        stage.stack.draw(shown);
        stage.wait(33);
        const kit::Canvas whole = stage.canvas();
        EXPECT_EQ(shown.cursor(), whole.cursor());
        for (int y = 0; y < whole.size().height; ++y) {
            EXPECT_TRUE(std::ranges::equal(shown.row(y), whole.row(y)))
                << shown.picture() << whole.picture();
        }
    }
    stage.wait(33);
    return parts;
}

}  // namespace arcade::test
