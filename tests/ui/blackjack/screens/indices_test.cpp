#include "engine/blackjack/counting/indices.hpp"

#include <gtest/gtest.h>

#include "tests/ui/blackjack/screens/seats.hpp"

namespace arcade::blackjack::test {
namespace {

void coach_by(Stage& stage, std::string_view count, std::string_view coach = "errors") {
    CoachSettings settings;
    ASSERT_TRUE(settings.set("method", count));
    ASSERT_TRUE(settings.set("coach", coach));
    settings.remember(stage.archive);
}

void tap_times(Stage& stage, Key pressed, int times) {
    for (; times > 0; --times) {
        stage.tap(pressed);
    }
}

TEST(TypedRules, TakeEffectAsTheyAreTypedAndReachTheTable) {
    Stage stage;
    stage.show(set_up_screen(stage.services(), Rules{}));
    tap_times(stage, Key::up, 5);
    stage.type("2d h17");
    EXPECT_TRUE(stage.shows("Downtown Vegas")) << stage.picture();
    stage.type(" es");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("early surrender is not offered"));
    EXPECT_TRUE(stage.archive.games.empty());
    tap_times(stage, Key::backspace, 2);
    stage.type("ls");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("BLACKJACK   2D H17 DAS LS")) << stage.picture();
}

TEST(TypedRules, GiveWayToAnotherRow) {
    Stage stage;
    stage.show(set_up_screen(stage.services(), Rules{}));
    tap_times(stage, Key::up, 5);
    stage.paste("nonsense");
    stage.tap(Key::down);
    stage.press(Key::right);
    EXPECT_FALSE(stage.shows("nonsense"));
    EXPECT_TRUE(stage.shows("Strip 6:5                1.98%")) << stage.picture();
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("BLACKJACK   6D S17 DAS LS RSA"));
}

TEST(OwnCount, IsTypedUnderCoaching) {
    Stage stage;
    stage.show(coaching_screen(stage.archive));
    tap_times(stage, Key::up, 5);
    stage.type("0 0 1 1 1");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("A count has ten tags"));
    stage.type(" 1 1 0 -1 -1");
    stage.tap(Key::down);
    stage.type("25");
    stage.press(Key::enter);
    EXPECT_EQ(CoachSettings::recall(stage.archive).system.name(), "0,0,1,1,1,1,1,0,-1,-1");
    EXPECT_EQ(CoachSettings::recall(stage.archive).top, 25);
}

TEST(IndicesAtTheTable, AreWorkedOutWhileThePlayerBetsAndThenRemembered) {
    Stage stage;
    coach_by(stage, "ko", "always");
    sit_down(stage, CasinoOptions{}, fourteen_against_ace);
    EXPECT_TRUE(stage.shows("Place your bet."));
    EXPECT_TRUE(stage.shows("Next round"));
    EXPECT_FALSE(Indices::recall(stage.archive, {}, *parse_system("ko")));
    stage.tap(Key::enter);
    stage.wait(5000);
    EXPECT_TRUE(stage.shows("▸ Decline")) << stage.picture();
    EXPECT_FALSE(stage.shows("KO says:"));
    stage.settle();
    EXPECT_TRUE(stage.shows("KO says:")) << stage.picture();
    EXPECT_FALSE(stage.shows("True count"));
    EXPECT_TRUE(Indices::recall(stage.archive, {}, *parse_system("ko")));
    stage.press(kit::key('y'));
    EXPECT_TRUE(stage.shows("At a running count of -2")) << stage.picture();
}

TEST(ChartScreen, ShowsTheIndicesOnRequest) {
    Stage stage;
    stage.show(chart_screen(stage.services(), {.hit_soft_17 = true, .surrender = true}));
    stage.press(Key::up);
    stage.press(kit::key('i'));
    EXPECT_TRUE(stage.shows("INDICES   6D H17 DAS LS"));
    EXPECT_TRUE(stage.shows("Surrender from 0 up, else hit")) << stage.picture();
    EXPECT_TRUE(stage.shows("Insurance: take from +3 up"));
    stage.resize({40, 16});
    EXPECT_TRUE(stage.shows("Hard 15 v 10: surrender from 0 up")) << stage.picture();
    stage.press(kit::key('i'));
    EXPECT_TRUE(stage.shows("Hard 15 v 10: surrender, else hit"));
}

}  // namespace
}  // namespace arcade::blackjack::test
