#include "ui/terminal/pacer.hpp"

#include <algorithm>
#include <deque>

#include <gtest/gtest.h>

namespace arcade::terminal {
namespace {

struct Showing {
    int frames = 0;
    int requests = 0;
    kit::Millis worst_delay = 0;
};

/// Ten seconds of animation, over a link that needs so long to carry each frame.
Showing animate(kit::Millis round_trip, kit::Millis per_frame) {
    Pacer pacer;
    std::deque<kit::Millis> replies;
    kit::Millis link_free = 0;
    Showing showing;
    // The first frame is answered before the player has started anything.
    EXPECT_TRUE(pacer.frame_sent(-round_trip - per_frame));
    pacer.reply_came(0);
    for (kit::Millis time = 0; time < 10'000; time += 25) {
        for (; !replies.empty() && replies.front() <= time; replies.pop_front()) {
            pacer.reply_came(replies.front());
        }
        if (!pacer.behind(time)) {
            link_free = std::max(link_free, time) + per_frame;
            if (pacer.frame_sent(time)) {
                replies.push_back(link_free + round_trip);
                ++showing.requests;
            }
            ++showing.frames;
            showing.worst_delay = std::max(showing.worst_delay, link_free - time);
        }
    }
    return showing;
}

TEST(Pacer, ADistantLinkKeepsEveryFrame) {
    EXPECT_EQ(animate(400, 1).frames, 400);
}

TEST(Pacer, ANearLinkKeepsEveryFrameAndIsSeldomAsked) {
    const Showing near = animate(2, 1);
    EXPECT_EQ(near.frames, 400);
    EXPECT_NEAR(near.requests, 400.0 / Pacer::frames_on_trust, 5);
}

TEST(Pacer, ACountdownsFramesAreNotAskedAbout) {
    Pacer pacer;
    EXPECT_TRUE(pacer.frame_sent(0));
    pacer.reply_came(10);
    for (kit::Millis time = 1000; time < 5000; time += 1000) {
        EXPECT_FALSE(pacer.frame_sent(time));
    }
}

TEST(Pacer, ASlowLinkStaysBusyButBuildsNoLongQueue) {
    // Without pacing the last frame would be 30 seconds late.
    const Showing slow = animate(50, 100);
    EXPECT_LE(slow.worst_delay, 1000);
    EXPECT_GE(slow.frames, 80);
}

TEST(Pacer, ALinkThatTurnsSlowLosesItsTrust) {
    Pacer pacer;
    EXPECT_TRUE(pacer.frame_sent(0));
    pacer.reply_came(2);
    kit::Millis time = 0;
    while (!pacer.frame_sent(time += 33)) {
        ASSERT_LT(time, 1000);
    }
    EXPECT_TRUE(pacer.behind(time + 200));
    pacer.reply_came(time + 400);
    EXPECT_TRUE(pacer.frame_sent(time + 401));
}

TEST(Pacer, ALostReplyDoesNotFreezeTheScreen) {
    Pacer pacer;
    EXPECT_TRUE(pacer.frame_sent(0));
    pacer.reply_came(60);
    EXPECT_TRUE(pacer.frame_sent(300));
    EXPECT_TRUE(pacer.behind(1000));
    EXPECT_FALSE(pacer.behind(300 + Pacer::patience));
    EXPECT_TRUE(pacer.frame_sent(300 + Pacer::patience));
    pacer.reply_came(310 + Pacer::patience);
    EXPECT_FALSE(pacer.behind(1000 + Pacer::patience));
    // It may yet come, and must not reach the shell.
    EXPECT_EQ(pacer.awaited_until(), 310 + Pacer::patience + Pacer::leaving_patience);
}

TEST(Pacer, ATerminalThatNeverAnswersIsNeverBehind) {
    Pacer pacer;
    EXPECT_TRUE(pacer.frame_sent(0));
    EXPECT_FALSE(pacer.frame_sent(25));
    EXPECT_FALSE(pacer.behind(1000));
    EXPECT_EQ(pacer.awaited_until(), Pacer::first_patience);
}

}  // namespace
}  // namespace arcade::terminal
