#include <gtest/gtest.h>

#include "tests/ui/blackjack/screens/seats.hpp"

namespace arcade::blackjack::test {
namespace {

void go_to_row(Stage& stage, std::string_view explanation) {
    for (int row = 0; row < 20 && !stage.shows(explanation); ++row) {
        stage.tap(Key::up);
    }
}

TEST(PlanScreen, ItsFiguresFollowTheRowsAndOneKeyTakesThemToTheTable) {
    Stage stage;
    const kit::Services services = stage.services();
    stage.show(plan_screen(services,
                           std::make_shared<TableSetUp>(services.preferences, Rules{.decks = 1}),
                           1'000'000));
    EXPECT_TRUE(stage.shows("Finding indices"));
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.shows("still being worked out"));
    stage.settle();
    for (const char* const text : {"Wins an hour", "Ruin, ever", "SCORE", "Likely bankrolls"}) {
        EXPECT_TRUE(stage.shows(text)) << text;
    }

    for (const kit::Size size : {kit::Size{50, 40}, {120, 40}, {200, 55}, {80, 24}}) {
        stage.resize(size);
        EXPECT_TRUE(stage.shows("Ruin, ever")) << size.width;
    }

    go_to_row(stage, "All that you can afford");
    stage.type("50");
    EXPECT_TRUE(stage.shows("$50 is too small a bankroll."));
    stage.type(",0,");
    stage.tap(Key::enter);
    EXPECT_FALSE(stage.shows("Place your bet."));
    stage.tap(Key::backspace);
    stage.type("00");
    EXPECT_FALSE(stage.shows("too small"));

    stage.resize({40, 16});
    EXPECT_TRUE(stage.shows(" an hour.") && stage.shows("ruin: ")) << stage.picture();
    go_to_row(stage, "See the likely bankrolls");
    stage.tap(Key::enter);
    for (const char* const text : {"Ruin in 40 h", "Likely bankrolls", "<= -4"}) {
        EXPECT_TRUE(stage.shows(text)) << text;
        stage.tap(Key::right);
    }
    stage.tap(Key::escape);
    stage.tap(Key::up);
    stage.resize({80, 24});
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.shows("$50,000"));
    const CoachSettings coach = CoachSettings::recall(services.preferences);
    EXPECT_TRUE(coach.counting);
    EXPECT_EQ(coach.method, Method::hi_lo);
    EXPECT_GT(coach.ramp.most(), Money::dollars(200));
}

}  // namespace
}  // namespace arcade::blackjack::test
