// The other tests here are worth only as much as the harness's word.

#include <csignal>

#include <gtest/gtest.h>

#include "tests/e2e/harness/console.hpp"

namespace arcade::test {
namespace {

Launch shell_running(const std::string& script) {
    return {.arguments = {"-c", script}, .program = "/bin/sh"};
}

TEST(Harness, ShowsTextColoursAndTheCursor) {
    Console console(shell_running(R"(printf '\033[3;5H漢\033[38;5;196;1mred'; exit 3)"));
    EXPECT_EQ(console.wait_for_exit(), 3);
    EXPECT_EQ(console.screen().line(2), "    漢red");
    EXPECT_EQ(console.screen().find("ed"), (Place{7, 2}));
    EXPECT_EQ(console.screen().cursor(), (Place{9, 2}));
    EXPECT_EQ(console.screen().at({6, 2}).foreground, (Shade{255, 0, 0}));
    EXPECT_TRUE(console.screen().at({6, 2}).background.is_default);
}

TEST(Harness, NoticesATerminalLeftInDisorder) {
    Console console(
        shell_running(R"(stty -echo; printf '\033[?1049h\033[?25l\033[?2004hup'; read x)"));
    console.wait_for("up");
    console.pty().signal(SIGKILL);
    EXPECT_EQ(console.wait_for_exit(), 128 + SIGKILL);
    console.press("stray\r");
    EXPECT_EQ(console.pty().unread_input(), 6);
    EXPECT_FALSE(console.pty().modes().echo);
    EXPECT_FALSE(console.screen().cursor_visible());
    EXPECT_TRUE(console.screen().on_alternate_screen());
    EXPECT_TRUE(console.screen().brackets_pastes());
}

TEST(Harness, ResizesAndTypes) {
    Console console(shell_running("while read x; do stty size; done"));
    console.resize(40, 16);
    console.press_until(keys::enter, "16 40");
    EXPECT_EQ(console.screen().text().substr(0, 7), "\n16 40\n");
}

TEST(Harness, AWaitEndsOnAWholeFrame) {
    Console console(shell_running(
        "echo title; i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done; echo body; read x"));
    console.wait_for("title");
    EXPECT_TRUE(console.screen().shows("body"));
}

TEST(Harness, AWaitThatCannotBeMetThrows) {
    Console console(shell_running("echo something else"));
    EXPECT_THROW(console.wait_for("Pool"), std::runtime_error);
}

TEST(Harness, JoinsACharacterSplitBetweenReads) {
    Display display(4, 1);
    display.feed("a\xE2\x96");
    display.feed("\x82z");
    EXPECT_EQ(display.text(), "a▂z\n");
}

}  // namespace
}  // namespace arcade::test
