// The real arcade, among other guests and with mishaps.

#include <sys/ioctl.h>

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

TEST(Crowded, AWatcherWhoStopsReadingHoldsUpOnlyThemselves) {
    const Host host(Host::Guests::real, {"--open"});
    Process ada(host.client(as("ada", "play bo")));
    ada.wait_for("Waiting for bo.");
    Process bo(host.client(as("bo", "play ada")));
    bo.wait_for("Playing ada.");

    // Unlike OpenSSH's, Dropbear's window can be made small enough to fill quickly.
    Launch launch = host.dbclient("cy", {"-T", "-W", "4096"});
    launch.arguments.emplace_back("watch ada");
    Process cy(launch);
    cy.wait_for("Watching ada and bo.");
    // Each is answered with a line of help.
    cy.send(repeated("?\n", 8000));
    ada.wait_until(
        [&] {
            int unread = 0;
            return ioctl(cy.output_descriptor(), FIONREAD, &unread) == 0 && unread > 32'000;
        },
        "the watcher's output to back up");

    for (int move = 0; move < 3; ++move) {
        ada.reply("Your move? ", "a");
        bo.reply("Your move? ", "b");
    }
    ada.reply("Your move? ", "a");
    bo.wait_for("ada wins!");
    cy.wait_for("ada wins!");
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
    Console ada(host.client(on_screen("ada", "play bo")));
    ada.wait_for("Waiting for bo");
    ada.press("\032\034");
    host.enrol("bo");
    const Process bo(host.client(as("bo", "play ada")));
    ada.wait_for("Your move");
}

TEST_F(RealArcade, ABanRestoresTheTerminalAndSaysWhy) {
    Console ada(host.client(on_screen("ada")));
    ada.wait_for("Statistics");
    EXPECT_TRUE(ada.screen().on_alternate_screen());
    EXPECT_EQ(host.administer({"ban", "ada"}).status, 0);
    EXPECT_EQ(ada.wait_for_exit(), 1);
    EXPECT_FALSE(ada.screen().on_alternate_screen());
    EXPECT_TRUE(ada.screen().cursor_visible());
    EXPECT_TRUE(ada.screen().shows("The host has banned you"));
}

TEST_F(RealArcade, AGuestWhoseConnectionCrashedIsNoLongerHere) {
    Process ada(host.client(as("ada", "play bo")));
    ada.wait_for("Waiting for bo.");
    const std::vector<pid_t> connection = children_of({host.process().pid()});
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
