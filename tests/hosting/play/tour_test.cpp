// Sizes, terminals and mishaps on each of a guest's screens, through OpenSSH and a real host.

#include "tests/e2e/harness/tour.hpp"

#include <csignal>
#include <list>

#include <gtest/gtest.h>

#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

/// An item to open (whichever is selected, if empty), the key that reaches it, and what it shows.
struct Step {
    std::string_view item;
    std::string_view key;
    std::string_view opens;
};

constexpr Step to_lobby{"Friends", keys::tab, "FRIENDS"};
constexpr Step to_more{"More", keys::tab, "Statistics"};

struct GuestStop {
    std::string name;
    /// What ada gives `ssh`.
    std::string command;
    std::vector<Step> route;
    /// Shown at every size that can be played at.
    std::string landmark;
    /// Who is there first, and with what command.
    std::vector<std::pair<std::string, std::string>> others;
    /// Whether she has already played at a shared table.
    bool has_history = false;
    /// Whether she has made one called cup, and joined it.
    bool has_tournament = false;
};

void PrintTo(const GuestStop& stop, std::ostream* out) {
    *out << stop.name;
}

class GuestScreen : public PlayTest, public testing::WithParamInterface<GuestStop> {
protected:
    GuestScreen() {
        if (GetParam().has_history) {
            EXPECT_EQ(run_to_end(in_words("ada", "dice"), "10\nhigh\n0\n").status, 0);
        }
        if (GetParam().has_tournament) {
            EXPECT_EQ(host.visit(as("ada", "tournament new cup swiss")).status, 0);
            EXPECT_EQ(host.visit(as("ada", "tournament join cup")).status, 0);
        }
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
        for (const auto& [item, key, opens] : GetParam().route) {
            select(ada, item, key);
            ada.press_after_pause(keys::enter);
            ada.wait_for(opens);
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
    Console* ada = &arrive("linux");
    EXPECT_EQ(ada->output().find("8;5;"), std::string::npos);
    EXPECT_TRUE(fits_console_font(ada->screen().text())) << ada->screen().text();
    ada->pty().signal(SIGKILL);
    host.process().wait_for("ada left.");

    ada = &arrive("vt100");
    EXPECT_TRUE(is_ascii(ada->output()));
    EXPECT_GT(ada->screen().cursor().row, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Main, GuestScreen,
    testing::Values(GuestStop{"Lobby", "", {to_lobby}, "FRIENDS"},
                    GuestStop{"Match", "play bo", {}, "CONNECT FOUR", {{"bo", "play ada"}}}),
    testing::PrintToStringParamName());

std::vector<GuestStop> other_stops() {
    using keys::down;
    using keys::tab;
    // clang-format off
    return {
        {"Leaders", "", {to_lobby, {"Leaders", down, "LEADERS"}}, "LEADERS"},
        {"Challenge", "", {to_lobby, {"Connect Four", down, "CHALLENGE"}}, "CHALLENGE"},
        {"TournamentSetUp", "", {to_lobby, {"Make a tournament", down, "Make it"}}, "Make it"},
        {"Tournament", "tournament play cup", {}, "Joined", {}, false, true},
        {"Projector", "tournament show cup", {}, "Joined", {}, false, true},
        {"Waiting", "play bo", {}, "Waiting for bo."},
        {"Watching", "watch bo", {}, "CONNECT FOUR", {{"bo", "play cy"}, {"cy", "play bo"}}},
        {"DiceTable", "dice", {}, "OVER/UNDER 7", {{"bo", "dice"}}},
        {"BlackjackTable", "blackjack", {}, "BLACKJACK", {{"bo", "blackjack"}}},
        {"TableOpening", "", {to_lobby, {"Blackjack: open", down, "Timers"}}, "Timers"},
        {"ContestOpening", "", {to_lobby, {"Blackjack: open a contest", down, "Rounds"}}, "Rounds"},
        {"TableReplay", "", {to_more, {"History", tab, "HISTORY"}, {"", tab, "of 1"}},
         "of 1", {}, true},
        {"Keys", "", {to_more, {"Keys and ticket", tab, "KEYS"}},
         "Replace the ticket"},
    };
    // clang-format on
}

INSTANTIATE_TEST_SUITE_P(Slow, GuestScreen, testing::ValuesIn(other_stops()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
