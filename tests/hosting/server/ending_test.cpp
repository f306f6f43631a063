// How connections and the host end.

#include <filesystem>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/syscall.h>

#include "tests/hosting/load/process_tree.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

class Ending : public testing::Test {
protected:
    StandInHost host{{"--open="}};
    Process ada{host.client(as("ada", "stay"))};
    pid_t guest = guest_process_of(ada);
};

TEST_F(Ending, ADroppedConnectionHangsUpOnTheArcade) {
    ada.signal(SIGKILL);
    host.process().wait_for("ada joined from 127.0.0.1, for the first time.");
    host.process().wait_for("ada left.");
    EXPECT_TRUE(std::filesystem::exists(host.data_folder() + "/host/hung-up"));
}

TEST_F(Ending, AnOrderlyStopLetsTheArcadeFinishAndSaysWhy) {
    EXPECT_EQ(host.stop(SIGINT), 0);
    EXPECT_EQ(ada.wait_for_exit(), 1);
    EXPECT_THAT(ada.out(), HasSubstr("Terminated."));
    EXPECT_THAT(ada.err(), HasSubstr("The host has stopped the arcade."));
}

TEST_F(Ending, GuestsEndWithAHostThatIsKilledAndItStartsAgain) {
    host.stop(SIGKILL);
    ada.wait_until([&] { return has_ended(guest); }, "the guest to end");
    ada.wait_for_exit();
    EXPECT_THAT(ada.err(), HasSubstr("stopped unexpectedly"));
    EXPECT_THAT(host.administer({"guests"}).out, HasSubstr("away"));

    host.start();
    EXPECT_THAT(host.administer({"guests"}).out, HasSubstr("away"));
    EXPECT_THAT(host.visit(as("ada", "", {"-oStrictHostKeyChecking=yes"})), greets("ada"));
}

TEST_F(Ending, AGuestEndsWithItsConnectionsProcess) {
    kill(descendants_of(host.process().pid(), "arcade-ssh").at(0), SIGKILL);
    host.process().wait_until([this] { return has_ended(guest); }, "the guest to end");
    host.process().wait_for("ada left.");
}

TEST_F(Ending, AKilledLauncherCostsNobodyTheirGameOrTheirWayIn) {
    const pid_t launcher = descendants_of(host.process().pid(), "arcade-launcher").at(0);
    kill(launcher, SIGKILL);
    ada.wait_until([&] { return has_ended(launcher); }, "the launcher to end");
    EXPECT_THAT(host.visit(as("bo")), greets("bo"));
    EXPECT_FALSE(has_ended(guest));
}

TEST_F(Ending, TheChannelIsClosedEvenIfTheSocketHasNoRoomJustThen) {
    const pid_t connection = descendants_of(host.process().pid(), "arcade-ssh").at(0);
    const Descriptor process(static_cast<int>(syscall(SYS_pidfd_open, connection, 0)));
    bool found = false;
    for (int number = 0; number < 10; ++number) {
        // Together these leave no room until what was last written has gone, as on a slow link.
        const Descriptor socket(
            static_cast<int>(syscall(SYS_pidfd_getfd, process.get(), number, 0)));
        constexpr int one = 1;
        found |= setsockopt(socket.get(), IPPROTO_TCP, TCP_CORK, &one, sizeof one) == 0 &&
                 setsockopt(socket.get(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &one, sizeof one) == 0;
    }
    if (!found) {
        GTEST_SKIP() << "This system does not lend another process's socket.";
    }
    kill(guest, SIGTERM);
    ada.wait_for_exit();
    EXPECT_THAT(ada.out(), HasSubstr("Terminated."));
}

TEST_F(Ending, ABanEndsEachOfThatGuestsConnectionsAndCoversTheirKeys) {
    const std::string ticket = after_label(ada.err(), "Your ticket: ");
    Process again(host.client(as("ada", "stay")));
    Process bo(host.client(as("bo", "copy")));
    again.wait_for("Process");
    bo.wait_for("Hello");

    EXPECT_EQ(host.administer({"ban", "ADA"}).out, "ada is banned.\n");
    for (Process* client : {&ada, &again}) {
        EXPECT_EQ(client->wait_for_exit(), 1);
        EXPECT_THAT(client->err(), HasSubstr("banned"));
    }
    bo.send("Still here.");
    bo.wait_for("Still here.");
    EXPECT_THAT(host.visit(as("ada")), is_refused_with("banned"));
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), is_refused_with("banned"));
    EXPECT_THAT(host.visit({.name = "new", .keys = {"ada"}}), is_refused_with("banned"));

    EXPECT_EQ(host.administer({"unban", "ada"}).status, 0);
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
}

TEST_F(Ending, ANewTicketFromTheHostEndsThatGuestsConnectionsAlone) {
    Process bo(host.client(as("bo", "copy")));
    bo.wait_for("Hello");
    const std::string ticket = host.administer({"ticket", "ADA"}).out;
    EXPECT_EQ(ada.wait_for_exit(), 1);
    EXPECT_THAT(ada.err(), HasSubstr("a new ticket for this name"));
    bo.send("Still here.");
    bo.wait_for("Still here.");
    EXPECT_THAT(host.visit({.name = "ada", .answer = ticket}), greets("ada"));
}

TEST(SlowEnding, AnArcadeThatIgnoresSignalsIsKilledAndTheTerminalReset) {
    StandInHost host({"--open="});
    Process ada(host.client(as("ada", "deaf", {"-tt"})));
    const pid_t guest = guest_process_of(ada);
    host.stop(SIGKILL);
    ada.wait_until([&] { return has_ended(guest); }, "the guest to end");
    ada.wait_for("\033[?1049l");
}

}  // namespace
}  // namespace arcade::test
