// The tour's sizes, terminals and mishaps during a rush, where no two pictures can be compared.

#include <csignal>

#include "tests/e2e/every_screen.hpp"
#include "tests/e2e/job.hpp"

namespace arcade::test {
namespace {

Stop running_rush() {
    return {"Rush", {"connect4"}, {">Puzzles", ">Three-minute rush"}, "Misses 0", keys::left};
}

/// The header has the clock.
void expect_rush_goes_on(Console& arcade) {
    arcade.wait_for(running_rush().landmark);
    const std::string header = arcade.screen().line(0);
    arcade.wait_until([&](const Display& screen) { return screen.line(0) != header; }, "a tick");
    EXPECT_TRUE(arcade.screen().shows("0 solved")) << arcade.screen().text();
}

TEST(SlowRush, OutlastsResizesNoiseAndSuspension) {
    Job arcade(running_rush());
    for (const auto& [columns, rows] : {std::pair{40, 16}, {200, 60}, {80, 24}}) {
        arcade.resize(20, 8);
        arcade.wait_for("Needs 40x16");
        after(arcade, keys::enter);
        arcade.resize(columns, rows);
        expect_rush_goes_on(arcade);
    }
    after(arcade, "\033[200~d\r\033[201~\033[15~\033[<0;12;4M\033d\xFF\xFE");
    expect_rush_goes_on(arcade);

    arcade.suspend();
    expect_restored(arcade);
    arcade.press("fg\r");
    expect_rush_goes_on(arcade);
}

TEST(SlowRush, KeepsToWhatPoorerTerminalsHave) {
    ArcadeOnScreen console(running_rush(), {.environment = {{"TERM", "linux"}}});
    expect_rush_goes_on(console);
    EXPECT_TRUE(fits_console_font(console.screen().text())) << console.screen().text();

    ArcadeOnScreen hardware(running_rush(), {.environment = {{"TERM", "vt100"}}});
    const Place aim = hardware.screen().cursor();
    after(hardware, running_rush().arrow);
    EXPECT_LT(hardware.screen().cursor().column, aim.column);
    EXPECT_TRUE(is_ascii(hardware.output()));
}

TEST(SlowRush, EndsAtASignalOrADroppedConnection) {
    ArcadeOnScreen signalled(running_rush());
    signalled.pty().signal(SIGTERM);
    EXPECT_EQ(signalled.wait_for_exit(), 128 + SIGTERM);
    expect_restored(signalled);

    ArcadeOnScreen dropped(running_rush(), {.ignore_hangup = true});
    dropped.pty().hang_up();
    EXPECT_EQ(dropped.wait_for_exit(), 0);
}

}  // namespace
}  // namespace arcade::test
