// Other layouts, Alt keys, the mouse wheel, and terminals whose Enter is two bytes.

#include "tests/e2e/every_screen.hpp"
#include "tests/e2e/lines.hpp"

namespace arcade::test {
namespace {

/// The screen after each key in turn.
Picture after_each(std::string_view stop, const std::vector<std::string_view>& typed) {
    ArcadeOnScreen arcade(stop_named(stop));
    for (const std::string_view key : typed) {
        after(arcade, key);
    }
    return arcade.screen().picture();
}

std::string notch(std::string_view arrow) {
    return std::string(arrow).append(arrow).append(arrow);
}

TEST(Wheel, DropsNoDiscButAnArrowDoes) {
    ArcadeOnScreen arcade(stop_named("Connect"));
    const Picture before = arcade.screen().picture();
    EXPECT_EQ(after(arcade, notch(keys::down)), before);
    EXPECT_NE(after(arcade, keys::down), before);
}

TEST(Wheel, ChangesNoBetButAnArrowDoes) {
    for (const char* const table : {"Dice", "CasinoBet"}) {
        ArcadeOnScreen arcade(stop_named(table));
        const Picture before = arcade.screen().picture();
        EXPECT_EQ(after(arcade, notch(keys::up)), before);
        EXPECT_NE(after(arcade, keys::up), before);
    }
}

TEST(Wheel, StillScrollsAList) {
    EXPECT_EQ(after_each("History", {notch(keys::down)}),
              after_each("History", {keys::down, keys::down, keys::down}));
}

TEST(Wheel, IsTurnedOffWhileTheArcadeRuns) {
    ArcadeOnScreen arcade(stop_named("Home"));
    EXPECT_NE(arcade.output().find("\033[?1007s\033[?1007l"), std::string::npos);
    arcade.press(keys::ctrl_c);
    arcade.wait_for_exit();
    EXPECT_NE(arcade.output().find("\033[?1007r"), std::string::npos);
}

TEST(Layouts, ALetterActsAsTheLatinOneInItsPlace) {
    const Picture stood = after_each("Casino", {"s"});
    for (const char* const letter : {"ы", "Ы", "і", "σ", "\u05d3"}) {
        EXPECT_EQ(after_each("Casino", {letter}), stood) << letter;
    }
    EXPECT_EQ(after_each("Casino", {"р"}), after_each("Casino", {"h"}));
    EXPECT_NE(after_each("Casino", {"ส"}).text.find("layout is not Latin"), std::string::npos);
}

TEST(Layouts, FrenchDigitsNeedNoShift) {
    EXPECT_EQ(after_each("Dice", {"&", "-", "à"}), after_each("Dice", {"1", "6", "0"}));
    EXPECT_EQ(after_each("Connect", {"é", "\""}), after_each("Connect", {"2", "3"}));
    EXPECT_NE(after_each("Connect", {"'"}).text.find("hold Shift"), std::string::npos);
}

TEST(ViKeys, MoveInMenusAndLists) {
    EXPECT_EQ(after_each("Home", {"j", "l", "l", "h"}),
              after_each("Home", {keys::down, keys::right}));
    EXPECT_EQ(after_each("History", {"j", "j", "k"}), after_each("History", {keys::down}));
    EXPECT_EQ(after_each("Pause", {"j"}), after_each("Pause", {keys::down}));
}

TEST(ViKeys, PlayNothing) {
    // The next key takes away the message that J is no column.
    EXPECT_EQ(after_each("Connect", {"j", keys::left}), after_each("Connect", {keys::left}));
    EXPECT_EQ(after_each("CasinoBet", {"k", "h"}), after_each("CasinoBet", {}));
}

TEST(AltKeys, AreIgnoredAndCostNoOtherKey) {
    const Picture expected = after_each("Dice", {"7"});
    for (const char* const alt : {"\033\033[A", "\033P", "\033]", "\033X", "\033_", "\033[3$"}) {
        EXPECT_EQ(after_each("Dice", {alt, "7"}), expected) << alt + 1;
    }
}

TEST(LineMode, AnEnterOfTwoBytesGivesOneAnswer) {
    for (const std::string& enter : {std::string("\r\n"), std::string("\r\0", 2)}) {
        Console arcade({.arguments = {"dice", "--plain", "--seed", "3"}});
        for (const auto& [prompt, answer] :
             {std::pair{"Pool? ", "100"}, {"Bet? ", "10"}, {"Sevens? ", "low"}}) {
            arcade.wait_until(
                [&, end = prompt](const Display&) { return arcade.output().ends_with(end); },
                prompt);
            arcade.press(answer + enter);
        }
        arcade.wait_for("You have $110");
        arcade.wait_until_idle();
        EXPECT_EQ(std::ranges::count(arcade.output(), '?'), 4) << arcade.output();
    }
}

}  // namespace
}  // namespace arcade::test
