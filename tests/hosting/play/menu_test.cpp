// Hosting from the menu. Every host here listens on loopback, on a free port.

#include <csignal>

#include <gmock/gmock.h>

#include "app/host/system/host_folder.hpp"
#include "tests/e2e/harness/console.hpp"
#include "tests/hosting/play/fixture.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class FromTheMenu : public PlayTest {
protected:
    FromTheMenu() { host.stop(SIGTERM); }

    [[nodiscard]] Launch arcade(Words more = {}) const {
        more.insert(more.end(), {"--data-dir", host.data_folder(), "--player", "dee"});
        return {.arguments = std::move(more), .home = home.path()};
    }

    /// Leaves the form as it is, but for the port, and goes on to the lobby.
    void start_hosting(Console& owner) {
        owner.wait_for("Friends");
        owner.press("f");
        owner.wait_for("This machine");
        owner.press(std::string(keys::up) + "\177\177\177\177\r");
        owner.wait_for("Door code: ");
        read_invitation(owner.screen().text());
        owner.press(keys::enter);
        owner.wait_for("ORGANISE");
    }

    void read_invitation(const std::string& text) {
        port = std::to_string(std::stoi(after_label(text, "ssh -p ")));
        code = after_label(text, "Door code: ").substr(0, 19);
    }

    [[nodiscard]] Launch guest(const std::string& name, const std::string& command = "") const {
        return host.client({name, command, {name}, code, {"-p", port}});
    }

    static void quit_from_lobby(Console& owner, std::string_view remark) {
        owner.press(keys::escape);
        owner.wait_for(remark);
        owner.press("q");
    }

    [[nodiscard]] bool is_hosting() const {
        return host::host_is_running(host.data_folder() + "/host");
    }

    Folder home;
    std::string port;
    std::string code;
};

TEST_F(FromTheMenu, HasTheRunScriptBuildTheHostFirstAndSaysIfThatFails) {
    Launch launch = arcade();
    launch.environment["ARCADE_RUN_SCRIPT"] = "/bin/false";
    Console owner(launch);
    owner.wait_for("Friends");
    owner.press("f");
    owner.wait_for("This machine");
    owner.press(std::string(keys::up) + "\177\177\177\177\r");
    owner.wait_for("The host was not built.");
    EXPECT_FALSE(is_hosting());
}

TEST_F(FromTheMenu, TheOwnerInvitesPlaysAndIsAskedBeforeTheGuestsAreSentAway) {
    Console owner(arcade());
    start_hosting(owner);
    EXPECT_THAT(owner.output(), HasSubstr("NAME@127.0.0.1"));
    Process eve(guest("eve", "play dee first"));
    owner.wait_for("eve challenges you");
    owner.resize(100, 30);
    owner.wait_until(
        [](const Display& screen) { return screen.line(29).find("Esc") != std::string::npos; });
    quit_from_lobby(owner, "still hosting");
    owner.wait_for("1 guest will be disconnected");
    owner.press_until(keys::enter, "WAITING FOR YOU");
    owner.press_until(keys::enter, "eve to move");
    eve.reply("Your move? ", "d");
    owner.wait_for("Your move");

    owner.press(keys::ctrl_c);
    owner.wait_for("Stop hosting?");
    owner.press_until("y", "Hosting has stopped");
    eve.wait_for_exit();
    EXPECT_THAT(eve.err(), HasSubstr("The host has stopped"));
    EXPECT_FALSE(is_hosting());
    owner.press("q");
    EXPECT_EQ(owner.wait_for_exit(), 0);
    EXPECT_FALSE(owner.screen().on_alternate_screen());
    EXPECT_EQ(owner.pty().modes(), LineModes{});
    EXPECT_THAT(read_file(host.data_folder() + "/host/log"),
                testing::AllOf(HasSubstr("eve joined"), Not(HasSubstr(code))));
    EXPECT_THAT(host.administer({"guests"}).out, testing::ContainsRegex("dee .*\\(organiser\\)"));
}

TEST_F(FromTheMenu, TheWiderAudienceIsExplainedAndNeverKept) {
    Console owner(arcade());
    owner.wait_for("Friends");
    owner.press("f");
    owner.wait_for("This machine");
    owner.press(std::string(keys::down) + std::string(keys::right));
    owner.wait_for("Anyone who can reach this");
    owner.press(keys::escape);
    owner.wait_until_gone("PLAY WITH FRIENDS");
    owner.press("f");
    owner.wait_for("PLAY WITH FRIENDS");
    EXPECT_FALSE(owner.screen().shows("The network"));
    EXPECT_FALSE(is_hosting());
}

TEST_F(FromTheMenu, ARunningHostIsJoinedAndLeftRunning) {
    host.start();
    Process bo(in_words("bo", "play cy"));
    bo.wait_for("Waiting for cy.");
    Console owner(arcade());
    owner.wait_for("Friends");
    owner.press("f");
    owner.wait_for("already open");
    owner.press(keys::enter);
    owner.wait_for("ORGANISE");
    quit_from_lobby(owner, "Quit to leave it");
    owner.wait_for("for its 1 guest");
    EXPECT_THAT(host.visit(as("cy", "who")).out,
                testing::AllOf(HasSubstr("bo, waiting"), Not(HasSubstr("dee"))));
}

TEST_F(FromTheMenu, HoweverTheOwnersProgramEndsTheGuestsAreToldAndTheHostStops) {
    for (const int signal : {SIGHUP, SIGTERM, SIGKILL}) {
        Console owner(arcade());
        start_hosting(owner);
        Process bo(guest("bo", "play cy"));
        bo.wait_for("Waiting for cy.");
        owner.pty().signal(signal);
        EXPECT_EQ(owner.wait_for_exit(), 128 + signal);
        bo.wait_for_exit();
        EXPECT_THAT(bo.err(), HasSubstr("The host has stopped")) << signal;
        bo.wait_until([this] { return !is_hosting(); }, "the host's end");
    }
}

TEST_F(FromTheMenu, LineModeDoesTheSameAtATerminal) {
    Console owner(arcade({"--plain"}));
    owner.wait_for("F) Friends");
    owner.press("f\r");
    owner.wait_for("(machine)");
    owner.press("\r\r0\r");
    owner.wait_for("Lobby? ");
    read_invitation(owner.output());
    Process bo(guest("bo", "play cy"));
    bo.wait_for("Waiting for cy.");
    owner.press("quit\r");
    owner.wait_for("Stop hosting? (y/n)");
    EXPECT_TRUE(owner.screen().shows("1 guest will be disconnected"));
    owner.press("y\r");
    owner.wait_for("Hosting has stopped");
    EXPECT_FALSE(is_hosting());
}

TEST_F(FromTheMenu, AScriptReachesTheLobbyAndItsEndStopsTheHost) {
    const Finished run = run_to_end(arcade(), "f\n\n\n0\nannounce Hello\nwho\n");
    EXPECT_EQ(run.status, 0);
    for (const char* text : {"NAME@127.0.0.1", "Announcement from dee: Hello", "dee, in the lobby",
                             "Hosting has stopped"}) {
        EXPECT_THAT(run.out, HasSubstr(text));
    }
    EXPECT_FALSE(is_hosting());
}

TEST_F(FromTheMenu, ABusyPortGivesWayToAFreeOne) {
    const Host other(Host::Guests::stand_in);
    const std::string busy = std::to_string(other.port());
    EXPECT_THAT(run_to_end(arcade(), "f\n\n\n" + busy + "\n").out,
                HasSubstr("Port " + busy + " was not free."));
}

TEST_F(FromTheMenu, WhatKeepsItFromHostingIsNamedAndNothingIsLeftRunning) {
    EXPECT_THAT(run_to_end(arcade(), "f\n\na b\n0\n").out, HasSubstr("cannot be a name"));
    ASSERT_EQ(host.administer({"ban", "bo"}).status, 0);
    EXPECT_THAT(run_to_end(arcade(), "f\n\nbo\n0\n").out, HasSubstr("bo is banned"));
    write_file(host.data_folder() + "/host/host_key", "damaged");
    EXPECT_THAT(run_to_end(arcade(), "f\n\n\n0\n").out, HasSubstr("host_key, cannot be read"));
    EXPECT_FALSE(is_hosting());
}

TEST_F(FromTheMenu, AGuestWhoseNameTheOwnerUsesGainsNothingByIt) {
    EXPECT_THAT(run_to_end(arcade(), "f\n\nada\n0\n").out, HasSubstr("Door code: "));
    host.start();
    EXPECT_THAT(run_to_end(in_words("ada"), "f\ninvitation\n").out, HasSubstr("Only an organiser"));
}

}  // namespace
}  // namespace arcade::test
