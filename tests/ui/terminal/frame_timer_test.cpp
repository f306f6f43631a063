#include "ui/terminal/frame_timer.hpp"

#include <gtest/gtest.h>

namespace arcade::terminal {
namespace {

/// How many frames the next ten seconds of animation get, if each starts so late.
int frames_when_late_by(FrameTimer& timer, kit::Millis lateness) {
    const kit::Millis end = timer.last_frame() + 10'000;
    int frames = 0;
    for (kit::Millis time = 0; (time = timer.earliest_frame() + lateness) <= end; ++frames) {
        timer.frame_begun(time, time);
    }
    return frames;
}

TEST(FrameTimer, ABusyHostDrawsFewerFramesUntilItIsIdleAgain) {
    FrameTimer timer(true);
    EXPECT_EQ(frames_when_late_by(timer, 1), 10'000 / 34);
    EXPECT_NEAR(frames_when_late_by(timer, 5), 10'000.0 / 68, 2);
    EXPECT_NEAR(frames_when_late_by(timer, 25), 10'000.0 / 125, 1);
    EXPECT_NEAR(frames_when_late_by(timer, 1), 10'000.0 / 34, 5);
}

TEST(FrameTimer, AHostThatSaysItIsBusyGetsTheFewestFramesEvenOnTime) {
    FrameTimer timer(true);
    timer.set_busy(true);
    EXPECT_EQ(frames_when_late_by(timer, 0), 100);
    timer.set_busy(false);
    EXPECT_EQ(frames_when_late_by(timer, 0), 10'000 / 33);
}

TEST(FrameTimer, APauseHasNoFramesAndIsNotLateness) {
    FrameTimer timer(true);
    timer.frame_begun(0, std::nullopt);
    EXPECT_EQ(timer.next_frame(), std::nullopt);
    timer.frame_begun(5000, 5300);
    EXPECT_EQ(timer.next_frame(), 5300);
    timer.frame_begun(5300, 5300);
    EXPECT_EQ(timer.next_frame(), 5300 + FrameTimer::interval);
}

TEST(FrameTimer, APlayersOwnMachineGivesWayToNobody) {
    FrameTimer timer(false);
    EXPECT_EQ(frames_when_late_by(timer, 25), 10'000 / 58);
}

}  // namespace
}  // namespace arcade::terminal
