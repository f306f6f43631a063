// Sizes, terminals and mishaps on each of a guest's screens, through OpenSSH and a real host.

#include "tests/e2e/harness/tour.hpp"

#include <algorithm>
#include <csignal>
#include <list>

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

struct GuestStop {
    std::string name;
    /// What ada gives `ssh`.
    std::string command;
    /// The lobby's item that she opens, if any.
    std::string item;
    /// Shown at every size that can be played at.
    std::string landmark;
    /// Who is there first, and with what command.
    std::vector<std::pair<std::string, std::string>> others;
};

void PrintTo(const GuestStop& stop, std::ostream* out) {
    *out << stop.name;
}

class GuestScreen : public PlayTest, public testing::WithParamInterface<GuestStop> {
protected:
    GuestScreen() {
        for (const auto& [name, command] : GetParam().others) {
            others_.emplace_back(in_words(name, command)).wait_for(".");
        }
    }

    /// Ada's terminal, at rest on the screen.
    Console& arrive(const std::string& terminal = "xterm-256color") {
        Launch launch = full_screen("ada", GetParam().command);
        launch.environment["TERM"] = terminal;
        ada_.reset();
        Console& ada = ada_.emplace(launch);
        ada.wait_for("? help");
        if (GetParam().command.empty()) {
            ada.press("f");
            ada.wait_for("FRIENDS");
        }
        if (!GetParam().item.empty()) {
            select(ada, GetParam().item, keys::down);
            ada.press(keys::enter);
        }
        ada.wait_for(GetParam().landmark);
        redraw(ada);
        return ada;
    }

    /// The client is idle long before the guest's process is, so only an answer from that shows
    /// that it has dealt with all that was sent.
    static Picture redraw(Console& ada) {
        const std::size_t before = ada.output().size();
        ada.press(keys::ctrl_l);
        ada.wait_until(
            [&](const Display& screen) {
                return ada.output().find("\033[H\033[", before) != std::string::npos &&
                       screen.line(screen.rows() - 1).find("Esc") != std::string::npos;
            },
            "a redraw");
        ada.wait_until_idle();
        return ada.screen().picture();
    }

private:
    std::list<Process> others_;
    std::optional<Console> ada_;
};

TEST_P(GuestScreen, OutlastsResizesAndNoiseAndRestoresTheTerminal) {
    Console& ada = arrive();
    const Picture before = ada.screen().picture();
    for (const auto& [columns, rows] : {std::pair{40, 16}, {200, 60}, {80, 24}}) {
        ada.resize(20, 8);
        ada.wait_for("Needs 40x16");
        ada.resize(columns, rows);
        ada.wait_until_gone("Needs 40x16");
        redraw(ada);
        EXPECT_TRUE(ada.screen().shows(GetParam().landmark)) << ada.screen().text();
    }
    EXPECT_EQ(ada.screen().picture(), before);

    ada.press("\033[200~d\r4 h\rq\r\033[201~\033[15~\033[1;5D\033[<0;12;4M\033d\xFF\xFE");
    ada.press(keys::ctrl_z);
    EXPECT_EQ(redraw(ada), before);

    ada.press(keys::ctrl_c);
    EXPECT_EQ(ada.wait_for_exit(), 0);
    EXPECT_TRUE(ada.screen().cursor_visible());
    EXPECT_FALSE(ada.screen().on_alternate_screen());
    EXPECT_FALSE(ada.screen().brackets_pastes());
}

TEST_P(GuestScreen, ComesBackOnPoorerTerminalsAfterADroppedConnection) {
    constexpr std::u32string_view console_font = U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝■█░▒←→↑↓•";
    Console* ada = &arrive("linux");
    EXPECT_EQ(ada->output().find("8;5;"), std::string::npos);
    for (const char32_t glyph : decode_utf8(ada->screen().text())) {
        ASSERT_TRUE(glyph < 0x100 || console_font.find(glyph) != std::u32string_view::npos)
            << ada->screen().text();
    }
    ada->pty().signal(SIGKILL);
    host.process().wait_for("ada left.");

    ada = &arrive("vt100");
    EXPECT_TRUE(std::ranges::all_of(ada->output(), [](unsigned char byte) { return byte < 0x80; }));
    EXPECT_GT(ada->screen().cursor().row, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Main, GuestScreen,
    testing::Values(GuestStop{"Lobby", "", "", "FRIENDS"},
                    GuestStop{"Match", "play bo", "", "CONNECT FOUR", {{"bo", "play ada"}}}),
    testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(
    Slow, GuestScreen,
    testing::Values(
        GuestStop{"Leaders", "", "Leaders", "LEADERS"},
        GuestStop{"Challenge", "", "Connect Four", "CHALLENGE"},
        GuestStop{"Waiting", "play bo", "", "Waiting for bo."},
        GuestStop{
            "Watching", "watch bo", "", "CONNECT FOUR", {{"bo", "play cy"}, {"cy", "play bo"}}},
        GuestStop{"DiceTable", "dice", "", "OVER/UNDER 7", {{"bo", "dice"}}},
        GuestStop{"BlackjackTable", "blackjack", "", "BLACKJACK", {{"bo", "blackjack"}}},
        GuestStop{"TableOpening", "", "Blackjack: open", "Timers"}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
