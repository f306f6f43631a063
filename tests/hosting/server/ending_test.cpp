// How connections and the host end.

#include <filesystem>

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
    EXPECT_TRUE(has_ended(guest));
    ada.wait_for_exit();
    EXPECT_THAT(ada.err(), HasSubstr("stopped unexpectedly"));
    EXPECT_THAT(host.administer({"guests"}).out, HasSubstr("away"));

    host.start();
    EXPECT_THAT(host.administer({"guests"}).out, HasSubstr("away"));
    EXPECT_THAT(host.visit(as("ada", "", {"-oStrictHostKeyChecking=yes"})), greets("ada"));
}

TEST_F(Ending, AGuestEndsWithItsConnectionsProcess) {
    const std::string status = read_file("/proc/" + std::to_string(guest) + "/status");
    kill(std::stoi(after_label(status, "PPid:")), SIGKILL);
    host.process().wait_until([this] { return has_ended(guest); }, "the guest to end");
    host.process().wait_for("ada left.");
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
    EXPECT_TRUE(has_ended(guest));
    ada.wait_for("\033[?1049l");
}

}  // namespace
}  // namespace arcade::test
