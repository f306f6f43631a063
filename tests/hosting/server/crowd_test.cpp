// The real arcade, among other guests and with mishaps.

#include <algorithm>
#include <set>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include "engine/core/text.hpp"
#include "tests/hosting/load/kills.hpp"
#include "tests/hosting/load/load.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

/// Whether the pipe that a process writes to is within a page or so of its usual 64 KB.
bool output_is_full(pid_t pid) {
    const Descriptor pipe(open(fmt::format("/proc/{}/fd/1", pid).c_str(), O_RDONLY | O_NONBLOCK));
    int unread = 0;
    return ioctl(pipe.get(), FIONREAD, &unread) == 0 && unread > 60'000;
}

TEST(Crowded, NoShownMoveIsLostOrDoubledByKills) {
    const KillReport report = check_kills({.matches = 2, .rounds = 3, .seed = Seed{7}});
    EXPECT_THAT(report.faults, testing::IsEmpty());
    EXPECT_EQ(report.clients_killed, 2);
    EXPECT_EQ(report.hosts_killed, 2);
    EXPECT_GT(report.moves_shown, 0);
}

TEST(Crowded, EveryMoveArrivesWhileAnotherGuestFloodsKeys) {
    const LoadReport report = measure_load(
        MatchScenario(),
        {.rooms = 2, .moves = 4, .interval = std::chrono::milliseconds(200), .flooders = 1});
    EXPECT_EQ(report.guests, 6);
    EXPECT_EQ(report.delays.size(), 8);
    EXPECT_EQ(report.misrecorded, 0);
}

/// ada and bo are in a match, in line mode, and it is ada's move.
class AmidAMatch : public testing::Test {
protected:
    AmidAMatch() {
        ada.wait_for("Waiting for bo.");
        bo.emplace(host.client(as("bo", "play ada")));
        bo->wait_for("Playing ada.");
    }

    void play_to_the_end() {
        ada.send("a\n");
        for (int move = 0; move < 3; ++move) {
            bo->reply("ada played", "b");
            ada.reply("bo played", "a");
        }
        bo->wait_for("ada played A, 4 high.\nada wins!");
    }

    Host host{Host::Guests::real, {"--open"}};
    Process ada{host.client(as("ada", "play bo first"))};
    std::optional<Process> bo;
};

TEST_F(AmidAMatch, AWatcherWhoStopsReadingHoldsUpOnlyThemselves) {
    // Unlike OpenSSH's, Dropbear's window can be made small enough to fill quickly.
    Launch launch = host.dbclient("cy", {"-T", "-W", "4096"});
    launch.arguments.emplace_back("watch ada");
    Process cy(launch);
    cy.wait_for("Watching ada and bo.");
    // Each is answered with a line of help.
    cy.send(repeated("?\n", 8000));
    const std::vector<pid_t> arcades = descendants_of(host.process().pid(), "arcade-guest");
    ada.wait_until([&] { return std::ranges::any_of(arcades, output_is_full); },
                   "the watcher's output to back up");

    play_to_the_end();
    cy.wait_for("ada wins!");
}

TEST_F(AmidAMatch, AnalysisWithoutEndHoldsUpNobody) {
    Process cy(host.client(as("cy")));
    cy.reply(">> ", "m");
    cy.wait_for("Analysis board");
    const std::size_t item = cy.out().rfind('\n', cy.out().find("Analysis board")) + 1;
    cy.reply(">> ", cy.out().substr(item, cy.out().find(')', item) - item));
    cy.wait_for("Analysis? ");
    // Each of these is just beyond the opening book, and together they take minutes.
    for (int opening = 0; opening < 7 * 7 * 7; ++opening) {
        cy.send(fmt::format("open 117722{}{}{}\n", opening / 49 + 1, opening / 7 % 7 + 1,
                            opening % 7 + 1));
    }
    cy.send("done\n");

    play_to_the_end();
    cy.read_available();
    EXPECT_THAT(cy.out().substr(cy.out().find("Analysis? ")), Not(HasSubstr(">> ")));
}

TEST_F(AmidAMatch, ArcadesAtRestHoldNoLocksOfTheirOwnOnTheLogsIndex) {
    struct stat index{};
    ASSERT_EQ(stat((host.data_folder() + "/host/arcade.db-shm").c_str(), &index), 0);
    const auto holders = [&] {
        const std::string locks = read_file("/proc/locks");
        std::multiset<std::string> kinds;
        for (const std::string_view line : split(locks, "\n")) {
            if (line.find(fmt::format(":{} 128 128", index.st_ino)) != std::string_view::npos) {
                kinds.emplace(split(line, " ").at(1));
            }
        }
        return kinds;
    };
    // The one that they share, and the main process's.
    ada.wait_until([&] { return holders() == std::multiset<std::string>{"OFDLCK", "POSIX"}; },
                   "two locks");
    play_to_the_end();
}

TEST_F(AmidAMatch, AWatcherCannotMoveOrResign) {
    Process cy(host.client(as("cy", "watch ada")));
    cy.reply("Watching ada and bo.", "a\nresign\ntie\nsay Good luck.");
    cy.wait_for("Only the two players can move.");
    cy.wait_for("cy says: Good luck.");
    play_to_the_end();
    EXPECT_EQ(bo->wait_for_exit(), 0);
    EXPECT_THAT(bo->out(), HasSubstr("cy says: Good luck."));
    EXPECT_THAT(bo->out(), Not(HasSubstr("offers")));
}

TEST_F(AmidAMatch, ChatIsOnlyText) {
    // Clearing the screen, in two ways; stepping back; and writing right to left.
    const std::vector<std::string> controls{"\033[2J", "\xc2\x9b", "\b", encode_utf8(U"\x202e")};
    bo->send(fmt::format("say one{}two\n", fmt::join(controls, "")));
    ada.wait_for("two");
    for (const std::string& control : controls) {
        EXPECT_THAT(ada.out(), Not(HasSubstr(control)));
    }
}

class RealArcade : public testing::Test {
protected:
    RealArcade() { host.enrol("ada"); }

    Host host{Host::Guests::real};
};

TEST_F(RealArcade, TakesNoOptionAndRunsNoProgram) {
    for (const char* command :
         {"sh", "--help", "history --player bo", "who; id", "play --data-dir=/", "host code",
          "solve /etc/hostname", "scp -t ."}) {
        const Finished run = host.visit(as("ada", command));
        EXPECT_THAT(run, is_refused_with("play OTHER")) << command;
        EXPECT_EQ(run.status, 2) << command;
    }
}

TEST_F(RealArcade, CannotBeSuspendedOrMadeToQuitByAKey) {
    Console ada(host.client(on_screen("ada", "play bo first")));
    ada.wait_for("Waiting for bo");
    ada.press("\032\034");
    host.enrol("bo");
    const Process bo(host.client(as("bo", "play ada")));
    ada.wait_for("Your move");
}

TEST_F(RealArcade, ABanRestoresTheTerminalAndSaysWhy) {
    Console ada(host.client(on_screen("ada")));
    ada.wait_for("Friends");
    EXPECT_TRUE(ada.screen().on_alternate_screen());
    EXPECT_EQ(host.administer({"ban", "ada"}).status, 0);
    EXPECT_EQ(ada.wait_for_exit(), 1);
    EXPECT_FALSE(ada.screen().on_alternate_screen());
    EXPECT_TRUE(ada.screen().cursor_visible());
    EXPECT_TRUE(ada.screen().shows("The host has banned you"));
}

TEST_F(RealArcade, AGuestWhoseConnectionCrashedIsNoLongerHere) {
    Process ada(host.client(as("ada", "play bo first")));
    ada.wait_for("Waiting for bo.");
    const std::vector<pid_t> connection = descendants_of(host.process().pid(), "arcade-ssh");
    host.enrol("cy");
    EXPECT_THAT(host.visit(as("cy", "who")).out, HasSubstr("ada"));
    for (const pid_t pid : connection) {
        kill(pid, SIGKILL);
    }
    host.process().wait_until(
        [&] { return host.visit(as("cy", "who")).out.find("ada") == std::string::npos; },
        "ada to be gone");
}

}  // namespace
}  // namespace arcade::test
