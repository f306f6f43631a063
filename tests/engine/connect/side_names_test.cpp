#include "engine/connect/side_names.hpp"

#include <gtest/gtest.h>

namespace arcade::connect {
namespace {

TEST(SideNames, ColoursTakeThePlaceOfLettersButNotOfColumns) {
    const SideNames colours("Red", "Yellow");
    EXPECT_EQ(colours.reword("Player X wins!"), "Yellow wins!");
    EXPECT_EQ(colours.reword("O's threat stops X, where column O wins. Column X ties for O."),
              "Red's threat stops Yellow, where column O wins. Column X ties for Red.");
    EXPECT_EQ(colours.reword("Only One: OX, o1 and x2"), "Only One: OX, o1 and x2");
}

TEST(SideNames, LettersLeaveASentenceAsItIs) {
    EXPECT_EQ(SideNames().reword("Player O blocks X's line."), "Player O blocks X's line.");
    EXPECT_EQ(SideNames().player(Side::x), "Player X");
}

}  // namespace
}  // namespace arcade::connect
