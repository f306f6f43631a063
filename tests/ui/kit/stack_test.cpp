#include <gtest/gtest.h>

#include "tests/support/stage.hpp"
#include "ui/kit/popup.hpp"

namespace arcade::kit {
namespace {

struct Counts {
    int stakes = 0;
    int steps = 0;
};

/// Enter stakes and starts an animation of a second; → steps.
class Toy final : public Screen {
public:
    explicit Toy(Counts& counts) : counts_(counts) {}

    [[nodiscard]] Header header(Millis /*now*/) const override {
        return {"Toy", "detail", "status"};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }
    [[nodiscard]] Millis animation_end() const override { return span_.end(); }
    [[nodiscard]] Rect room_for_notices(Rect /*area*/) const override { return {}; }

    void draw(Canvas& canvas, Rect area, Millis now) const override {
        canvas.line(area, std::to_string(between(0, 100, span_.progress(now))) + "%", "text");
    }

    std::vector<Binding> bindings(Millis now) override {
        return {{{Key::enter},
                 "Enter",
                 "stake",
                 "Stake something",
                 [this, now](Key) {
                     ++counts_.stakes;
                     span_ = {now, 1000};
                     return Transition{};
                 },
                 true},
                {{Key::right, key('r')},
                 "→",
                 "step",
                 "Take a step",
                 [this](Key) {
                     ++counts_.steps;
                     return Transition{};
                 }},
                {keys("x"), "X", "err", "Be refused",
                 [](Key) { return Transition::refuse({"Not so."}); }},
                pause_binding([] { return pause_menu({}); })};
    }

private:
    Counts& counts_;
    Span span_;
};

class StackTest : public testing::Test {
protected:
    StackTest() { stage.show(std::make_unique<Toy>(counts)); }

    Counts counts;
    test::Stage stage{{40, 16}};
};

TEST_F(StackTest, AKeyEndsTheAnimationAndThenActs) {
    stage.tap(Key::enter);
    stage.wait(250);
    EXPECT_TRUE(stage.shows("25%"));
    stage.tap(key('R'));
    EXPECT_TRUE(stage.shows("100%"));
    EXPECT_EQ(counts.steps, 1);
    EXPECT_FALSE(stage.stack.animating());
}

TEST_F(StackTest, AGuardedKeyWaitsForTheAnimationAndForAPause) {
    stage.tap(Key::enter);
    stage.wait(900);
    stage.tap(Key::enter);
    stage.wait(149);
    stage.tap(Key::enter);
    EXPECT_EQ(counts.stakes, 1);
    stage.wait(150);
    stage.tap(Key::enter);
    EXPECT_EQ(counts.stakes, 2);
}

TEST_F(StackTest, AHeldKeyStakesOnceAtEveryPace) {
    for (const Pace pace : {Pace::none, Pace::slow, Pace::normal, Pace::fast}) {
        stage.settings.pace = pace;
        counts = {};
        stage.wait(1000);
        for (int repeat = 0; repeat < 150; ++repeat) {
            stage.tap(Key::enter);
            stage.wait(33);
        }
        EXPECT_EQ(counts.stakes, 1);
    }
}

TEST_F(StackTest, ThePaceScalesTheScreensClock) {
    stage.settings.pace = Pace::fast;
    stage.tap(Key::enter);
    stage.wait(250);
    EXPECT_TRUE(stage.shows("50%"));
}

TEST_F(StackTest, TooSmallAScreenNamesTheSizeAndTakesNoMoves) {
    stage.resize({20, 6});
    stage.press(Key::enter);
    EXPECT_EQ(counts.stakes, 0);
    EXPECT_EQ(stage.picture(), R"(
 Needs 40x16. This
  terminal is too
   small at 20x6.
Enlarge it, or press
    Q or Ctrl+C.

)");
}

TEST_F(StackTest, ANoticeStaysUntilTheNextKey) {
    stage.type("x");
    EXPECT_TRUE(stage.shows("Not so."));
    stage.type("r");
    EXPECT_FALSE(stage.shows("Not so."));
}

TEST_F(StackTest, OnlyABriefNoticeGoesByItself) {
    stage.stack.apply(Transition::mention("Hello."));
    EXPECT_EQ(stage.stack.next_tick(), Stack::brief_notice_time);
    stage.wait(Stack::brief_notice_time - 1);
    EXPECT_TRUE(stage.shows("Hello."));
    stage.wait(1);
    EXPECT_FALSE(stage.shows("Hello."));

    stage.stack.apply(Transition::mention("Hello."));
    stage.type("x");
    EXPECT_EQ(stage.stack.next_tick(), std::nullopt);
    stage.wait(Stack::brief_notice_time);
    EXPECT_TRUE(stage.shows("Not so."));
}

TEST_F(StackTest, ALongNoticeGoesThroughTheFooterOnceAPieceAtATime) {
    stage.stack.apply({.notice = "The pizza is here, and it is getting cold while you think."});
    EXPECT_TRUE(stage.picture().ends_with(" The pizza is here, and it is getting…\n"));
    EXPECT_EQ(stage.stack.next_tick(), Stack::notice_piece_time);
    stage.wait(Stack::notice_piece_time);
    EXPECT_TRUE(stage.picture().ends_with(" …cold while you think.\n"));
    stage.wait(Stack::notice_piece_time);
    EXPECT_TRUE(stage.shows("Enter stake"));
    EXPECT_EQ(stage.stack.next_tick(), std::nullopt);
}

TEST_F(StackTest, ThePauseMenuLiesOverTheScreenAndAWarningOverTheHeader) {
    stage.stack.post({"The disk is full.", true});
    stage.press(Key::escape);
    stage.press(Key::down);
    EXPECT_EQ(stage.picture(), R"(
           The disk is full.
100%



        ╭──────────────────────╮
        │        Paused        │
        │    Resume            │
        │  ▸ Save and go home  │
        │    Save and quit     │
        ╰──────────────────────╯




 ↑↓  Enter save and go home  ?  Esc
)");
    EXPECT_EQ(stage.canvas().at(*stage.canvas().cursor()).glyph, U'▸');
    stage.press(Key::enter);
    stage.stack.post({});
    EXPECT_TRUE(stage.shows("HOME"));
}

TEST_F(StackTest, HelpListsTheBindings) {
    stage.resize({80, 24});
    stage.type("?");
    EXPECT_TRUE(stage.shows("Enter    Stake something"));
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("TOY"));
}

/// Wants a tick at each whole second.
class Stopwatch final : public Screen {
public:
    explicit Stopwatch(Millis& seen) : seen_(seen) {}

    [[nodiscard]] Header header(Millis /*now*/) const override { return {}; }
    void draw(Canvas& /*canvas*/, Rect /*area*/, Millis /*now*/) const override {}
    std::vector<Binding> bindings(Millis /*now*/) override { return {}; }
    void tick(Millis real_time) override { seen_ = real_time; }
    [[nodiscard]] std::optional<Millis> next_tick_in() const override {
        return 1000 - seen_ % 1000;
    }

private:
    Millis& seen_;
};

TEST_F(StackTest, ACoveredScreenTicksInRealTime) {
    EXPECT_EQ(stage.stack.next_tick(), std::nullopt);
    Millis seen = 0;
    stage.settings.pace = Pace::fast;
    stage.show(std::make_unique<Stopwatch>(seen));
    stage.show(std::make_unique<Toy>(counts));
    stage.wait(1300);
    EXPECT_EQ(seen, 1300);
    EXPECT_EQ(stage.stack.next_tick(), 2000);
    EXPECT_FALSE(stage.stack.animating());
}

TEST(Job, AReplacedJobIsStoppedAndItsResultDropped) {
    test::ManualWorker worker;
    control::Job<int> job(worker, [](const std::stop_token&) { return 1; });
    worker.run_one();
    job = {worker, [](const std::stop_token&) { return 2; }};
    EXPECT_EQ(job.take(), std::nullopt);
    worker.run_one();
    EXPECT_EQ(job.take(), 2);
    EXPECT_FALSE(job.pending());
}

}  // namespace
}  // namespace arcade::kit
