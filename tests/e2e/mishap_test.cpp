// Resizes, signals and hang-ups, on every screen.

#include <algorithm>
#include <csignal>

#include <poll.h>
#include <sys/wait.h>

#include "tests/e2e/every_screen.hpp"
#include "tests/e2e/job.hpp"

namespace arcade::test {
namespace {

/// A few screens are in every run, and the rest in the full one.
std::vector<Stop> stops_that_are(bool few) {
    std::vector<Stop> stops;
    std::ranges::copy_if(tour(), std::back_inserter(stops), [few](const Stop& stop) {
        return few == (stop.name == "Home" || stop.name == "Connect" || stop.name == "House");
    });
    return stops;
}

INSTANTIATE_TEST_SUITE_P(Main, EveryScreen, testing::ValuesIn(stops_that_are(true)),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Slow, EveryScreen, testing::ValuesIn(stops_that_are(false)),
                         testing::PrintToStringParamName());

void resize_and_wait(Console& arcade, int columns, int rows) {
    arcade.resize(columns, rows);
    arcade.wait_until_idle();
}

/// How far the middle of what lies between the header and the footer is from the screen's.
int distance_from_centre(const Display& screen) {
    const Shade page = screen.at({screen.columns() - 1, screen.rows() - 2}).background;
    int left = screen.columns();
    int right = 0;
    for (int row = 1; row < screen.rows() - 1; ++row) {
        for (int column = 0; column < screen.columns(); ++column) {
            if (const Spot spot = screen.at({column, row});
                spot.glyph != " " || spot.background != page) {
                left = std::min(left, column);
                right = std::max(right, column);
            }
        }
    }
    return std::abs(left + right - screen.columns()) / 2;
}

TEST_P(EveryScreen, IsLaidOutAgainAtEverySize) {
    ArcadeOnScreen arcade(stop(), {.environment = {{"LINES", "30"}, {"COLUMNS", "100"}}});
    const Picture before = arcade.screen().picture();
    const std::string footer = arcade.screen().line(23);
    EXPECT_TRUE(footer.find("? help") != std::string::npos ||
                footer.find("Esc") != std::string::npos)
        << footer;

    resize_and_wait(arcade, 40, 16);
    EXPECT_TRUE(arcade.screen().shows(stop().landmark)) << arcade.screen().text();
    resize_and_wait(arcade, 200, 60);
    EXPECT_TRUE(arcade.screen().shows(stop().landmark)) << arcade.screen().text();
    EXPECT_LE(distance_from_centre(arcade.screen()), 15) << arcade.screen().text();

    for (const auto& [columns, rows] : {std::pair{1, 1}, {2, 60}, {200, 1}, {41, 17}, {79, 23}}) {
        resize_and_wait(arcade, columns, rows);
    }
    for (int step = 0; step < 40; ++step) {
        arcade.resize(30 + step * 3, 50 - step);
    }
    resize_and_wait(arcade, 80, 24);
    EXPECT_EQ(arcade.screen().picture(), before);
}

TEST_P(EveryScreen, TooSmallSaysWhatIsNeededAndTakesNoMoves) {
    ArcadeOnScreen arcade(stop());
    const Picture before = arcade.screen().picture();
    resize_and_wait(arcade, 20, 8);
    EXPECT_TRUE(arcade.screen().shows("Needs 40x16")) << arcade.screen().text();
    after(arcade, "1 ");
    resize_and_wait(arcade, 80, 24);
    EXPECT_EQ(arcade.screen().picture(), before);

    resize_and_wait(arcade, 20, 8);
    arcade.press(keys::ctrl_c);
    EXPECT_EQ(arcade.wait_for_exit(), 0);
}

TEST_P(EveryScreen, ComesBackAfterCtrlZAndTheArrowMoves) {
    Job arcade(stop());
    const Picture before = arcade.screen().picture();
    arcade.suspend();
    expect_restored(arcade);

    arcade.press("fg\r");
    arcade.wait_until([&](const Display& screen) { return screen.picture() == before; });
    EXPECT_FALSE(arcade.screen().cursor_visible());
    EXPECT_TRUE(arcade.screen().brackets_pastes());
    ArcadeOnScreen undisturbed(stop());
    EXPECT_EQ(after(arcade, stop().arrow), after(undisturbed, stop().arrow));
}

TEST(Suspension, AScriptAroundItStopsAndComesBackWithIt) {
    Job arcade(stop_named("Dice"), true);
    const Picture before = arcade.screen().picture();
    arcade.suspend();
    expect_restored(arcade);
    arcade.press("fg\r");
    arcade.wait_until([&](const Display& screen) { return screen.picture() == before; });
    arcade.press(keys::escape);
    arcade.wait_for("Paused");
    arcade.press(std::string(keys::up) + "\r");
    arcade.wait_for("script 0");
}

TEST(Suspension, AResizeMeanwhileIsNoticed) {
    Job arcade(stop_named("Dice"));
    arcade.suspend();
    arcade.resize(50, 18);
    arcade.press("fg\r");
    const Picture expected =
        ArcadeOnScreen(stop_named("Dice"), {.columns = 50, .rows = 18}).screen().picture();
    arcade.wait_until([&](const Display& screen) { return screen.picture() == expected; });
}

TEST(Suspension, AJobInTheBackgroundLeavesTheTerminalAloneAndCanBeKilled) {
    Job arcade(stop_named("Dice"));
    const pid_t job = arcade.pty().foreground();
    arcade.suspend();
    arcade.press("bg; wait %1; echo \"stopped by $(kill -l $?)\"\r");
    arcade.wait_for("stopped by TTOU");
    arcade.press("kill %1\r");
    // The shell's own notice is no guide: after `wait`, bash sometimes misses the end of a job.
    arcade.wait_until([job](const Display&) { return has_ended(job); }, "the job to end");
    arcade.wait_until_idle();
    expect_restored(arcade);
}

TEST_P(EveryScreen, EveryEndingRestoresTheTerminal) {
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGABRT, SIGSEGV}) {
        SCOPED_TRACE(strsignal(signal));
        ArcadeOnScreen arcade(stop());
        EXPECT_NE(arcade.pty().modes(), LineModes{});
        signal == SIGINT ? arcade.press(keys::ctrl_c) : arcade.pty().signal(signal);
        // A sanitizer turns a crash into a status of its own.
        if (const int status = arcade.wait_for_exit(); signal == SIGSEGV) {
            EXPECT_NE(status, 0);
        } else {
            EXPECT_EQ(status, signal == SIGINT ? 0 : 128 + signal);
        }
        expect_restored(arcade);
    }
}

TEST(Ending, DoesNotWaitForATerminalThatHasStoppedReading) {
    for (const int signal : {SIGTERM, SIGINT}) {
        ArcadeOnScreen arcade(stop_named("Dice"));
        arcade.pty().stop_output();
        arcade.press(keys::ctrl_l);
        arcade.pty().signal(signal);
        EXPECT_EQ(arcade.wait_for_exit(), signal == SIGINT ? 0 : 128 + signal);
        EXPECT_EQ(arcade.pty().modes(), LineModes{});
    }
}

TEST(Ending, InterruptsAFrameThatTheTerminalDoesNotRead) {
    ArcadeOnScreen arcade(stop_named("Dice"), {.columns = 300, .rows = 100});
    // Nothing is read from here on, so whole frames soon fill the terminal.
    while (arcade.pty().has_room()) {
        ASSERT_EQ(arcade.pty().write(keys::ctrl_l), 1U);
        poll(nullptr, 0, 5);
    }
    arcade.pty().signal(SIGTERM);
    while (!arcade.pty().exit_status()) {
        poll(nullptr, 0, 5);
    }
    EXPECT_EQ(arcade.wait_for_exit(), 128 + SIGTERM);
    EXPECT_EQ(arcade.pty().modes(), LineModes{});
}

TEST(TooSmall, QLeaves) {
    ArcadeOnScreen arcade(stop_named("Dice"));
    resize_and_wait(arcade, 20, 8);
    arcade.press("q");
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    expect_restored(arcade);
}

TEST(Ending, LeavesNoStrayKeysForTheShell) {
    for (const int signal : {SIGINT, SIGTERM, SIGABRT}) {
        SCOPED_TRACE(strsignal(signal));
        ArcadeOnScreen arcade(stop_named("Dice"));
        // Stopped, so that the keys are still unread when the signal comes.
        arcade.pty().signal(SIGSTOP);
        waitpid(arcade.pty().pid(), nullptr, WUNTRACED);
        arcade.press("stray keys\n");
        ASSERT_GT(arcade.pty().unread_input(), 0);
        arcade.pty().signal(signal);
        arcade.pty().signal(SIGCONT);
        arcade.wait_for_exit();
        expect_restored(arcade);
    }
}

TEST_P(EveryScreen, EndsWhenTheConnectionDrops) {
    for (const bool ignore_hangup : {false, true}) {
        ArcadeOnScreen arcade(stop(), {.ignore_hangup = ignore_hangup});
        arcade.pty().hang_up();
        EXPECT_EQ(arcade.wait_for_exit(), 0);
    }
}

TEST(HangUp, IsNoticedWithoutAnySignal) {
    const Folder home;
    // Only a session's leader is signalled, and this one ignores it and waits for the arcade.
    Console shell(
        {.arguments = {"-c", "\"$0\" dice --pool 77; exit $((40 + $?))", program_path("arcade")},
         .program = "/bin/sh",
         .home = home.path(),
         .ignore_hangup = true});
    shell.wait_for("Pool $77");
    shell.pty().hang_up();
    EXPECT_EQ(shell.wait_for_exit(), 40);
    Console({.arguments = {"--resume"}, .home = home.path()}).wait_for("Pool $77");
}

TEST_P(EveryScreen, NeitherWritesNorWakesWhenIdle) {
    ArcadeOnScreen arcade(stop());
    const std::size_t written = arcade.output().size();
    const long switches = activity_of(arcade.pty().pid()).switches;
    arcade.pass_time(300);
    EXPECT_EQ(arcade.output().size(), written);
    EXPECT_EQ(activity_of(arcade.pty().pid()).switches, switches);
}

TEST(Resizing, InMidAnimationLeavesNoLitter) {
    const Launch dice{.arguments = {"dice", "--pool", "100", "--seed", "1"}};
    Console arcade(dice);
    arcade.wait_for("Pool $100");
    arcade.press(keys::enter);
    // A key that is read while the terminal is too small does not count.
    arcade.wait_until_gone("Make your call");
    for (int step = 0; step < 12; ++step) {
        arcade.pass_time(15);
        arcade.resize(step % 3 == 0 ? 1 : 35 + step * 9, step % 4 == 0 ? 1 : 14 + step);
    }
    arcade.resize(80, 24);
    arcade.wait_for("Pool $90");
    arcade.wait_until_idle();
    EXPECT_EQ(arcade.screen().picture(), ArcadeOnScreen(stop_named("Dice")).screen().picture());
}

}  // namespace
}  // namespace arcade::test
