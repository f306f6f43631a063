#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/e2e/harness/tour.hpp"

namespace arcade::test {

inline void PrintTo(const Stop& stop, std::ostream* out) {
    *out << stop.name;
}

/// A test that runs on each stop of the tour.
class EveryScreen : public testing::TestWithParam<Stop> {
protected:
    [[nodiscard]] static const Stop& stop() { return GetParam(); }
};

/// What the screen shows once the keys have had their effect.
inline Picture after(Console& arcade, std::string_view keys) {
    arcade.press(keys);
    arcade.wait_until_idle();
    return arcade.screen().picture();
}

inline void expect_restored(Console& console) {
    EXPECT_EQ(console.pty().modes(), LineModes{});
    EXPECT_TRUE(console.screen().cursor_visible());
    EXPECT_FALSE(console.screen().on_alternate_screen());
    EXPECT_FALSE(console.screen().brackets_pastes());
    EXPECT_EQ(console.pty().unread_input(), 0);
}

}  // namespace arcade::test
