// What a guest gets, and that they get nothing else.

#include <filesystem>

#include <fmt/format.h>

#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

class Confinement : public testing::Test {
protected:
    Confinement() { host.enrol("ada"); }

    [[nodiscard]] std::string environment_with(const Words& options,
                                               const std::string& terminal = "") const {
        Launch launch = host.client(as("ada", "environment", options));
        launch.environment["TERM"] = terminal;
        std::string shown = run_to_end(launch).out;
        std::erase(shown, '\r');
        return shown;
    }

    StandInHost host;
    Folder scratch;
};

TEST_F(Confinement, ACommandIsOneWordThatNoShellReads) {
    const std::string command =
        fmt::format("--data-dir x; touch {0} $(touch {0})", scratch / "ran");
    EXPECT_THAT(host.visit(as("ada", command)).out,
                HasSubstr("Words: 3. Command: [" + command + "]"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "ran"));
    EXPECT_THAT(host.visit(as("ada")).out, HasSubstr("Words: 2."));
}

TEST_F(Confinement, ALongCommandIsRefused) {
    EXPECT_THAT(host.visit(as("ada", std::string(1024, 'x'))), greets("ada"));
    const Finished refused = host.visit(as("ada", std::string(1025, 'x')));
    EXPECT_THAT(refused, is_refused_with("at most 1024 bytes"));
    EXPECT_EQ(refused.status, 2);
}

TEST_F(Confinement, TheStreamsAndTheStatusAreRelayed) {
    const Finished failed = host.visit(as("ada", "fail"));
    EXPECT_EQ(failed.status, 7);
    EXPECT_EQ(failed.out, "Hello, ada.\n");
    EXPECT_EQ(failed.err, "It failed.\n");
    EXPECT_EQ(run_to_end(host.client(as("ada", "copy")), "one\ntwo").out, "Hello, ada.\none\ntwo");
}

TEST_F(Confinement, LongOutputArrivesWholeAcrossNewKeyExchanges) {
    std::string expected = "Hello, ada.\n";
    for (int i = 1; i <= 300000; ++i) {
        expected += std::to_string(i) + "\n";
    }
    const Finished counted = host.visit(as("ada", "count", {"-oRekeyLimit=256K"}));
    EXPECT_EQ(counted.status, 0);
    EXPECT_TRUE(counted.out == expected) << counted.out.size() << " bytes; " << counted.err;
}

TEST_F(Confinement, TheEnvironmentIsBuiltAfresh) {
    EXPECT_THAT(
        environment_with({"-oSetEnv=LD_PRELOAD=/x TERMINFO=/x PATH=/x TERM=x LANG=../x.UTF-8"}),
        testing::MatchesRegex("Hello, ada.\nSSH_CONNECTION=127.0.0.1 [0-9]+ 127.0.0.1 [0-9]+\n"
                              "LANG=C.UTF-8\n"));
}

TEST_F(Confinement, TheClientChoosesItsTerminalLocaleAndColour) {
    EXPECT_THAT(environment_with({"-tt", "-oSetEnv=LANG=en_GB.UTF-8 LC_ALL=C NO_COLOR=please"},
                                 "screen.xterm-256color"),
                testing::EndsWith("LANG=C\nTERM=screen.xterm-256color\nNO_COLOR=1\n"));
    EXPECT_THAT(environment_with({"-tt"}, "../../etc/x"), testing::EndsWith("TERM=xterm\n"));
}

TEST_F(Confinement, NoneOfTheHostsDescriptorsIsInherited) {
    // The fourth leads to the main process, the fifth is the shared mark, and the sixth is the
    // listing's own.
    EXPECT_EQ(host.visit(as("ada", "descriptors")).out, "Hello, ada.\n0\n1\n2\n3\n4\n5\n");
}

TEST_F(Confinement, TheTerminalHasNoSuspendOrQuitKey) {
    const std::string modes = host.visit(as("ada", "terminal", {"-tt"})).out;
    for (const char* mode :
         {"rows 24; columns 80", " susp = <undef>", "quit = <undef>", " iutf8"}) {
        EXPECT_THAT(modes, HasSubstr(mode));
    }
}

TEST_F(Confinement, TheWindowFollowsTheClientsUpToALimit) {
    Console ada(host.client(as("ada", "stay", {"-t"})));
    ada.wait_for("Process");
    ada.resize(100, 30);
    ada.wait_for("Size 30 100.");
    ada.resize(600, 250);
    ada.wait_for("Size 200 500.");
}

TEST_F(Confinement, CtrlCInterruptsTheArcade) {
    Process ada(host.client(as("ada", "copy", {"-tt"})));
    ada.wait_for("Hello, ada.");
    ada.send("\003");
    EXPECT_EQ(ada.wait_for_exit(), 128 + SIGINT);
}

TEST_F(Confinement, GuestsShareOneSessionSoThatPrioritiesCountBetweenThem) {
    Process ada(host.client(as("ada", "stay", {"-tt"})));
    const pid_t guest = guest_process_of(ada);
    EXPECT_EQ(getsid(guest), getsid(host.process().pid()));
    EXPECT_EQ(getpgid(guest), guest);
}

TEST_F(Confinement, NothingIsForwarded) {
    const std::string own_port = fmt::format("127.0.0.1:{}", host.port());
    EXPECT_THAT(host.visit(as("ada", "", {"-W", own_port})),
                is_refused_with("stdio forwarding failed"));
    for (const std::string& from : {std::string("127.0.0.1:0"), scratch / "socket"}) {
        EXPECT_THAT(host.visit(as("ada", "",
                                  {"-N", "-oExitOnForwardFailure=yes", "-R",
                                   fmt::format("{}:{}", from, own_port)})),
                    is_refused_with("forwarding failed"));
    }
}

TEST_F(Confinement, ThereIsNoSftp) {
    EXPECT_THAT(host.visit(as("ada", "sftp", {"-s"})), is_refused_with("subsystem request failed"));
}

TEST_F(Confinement, AConnectionHasOneChannel) {
    const std::string control = "-oControlPath=" + scratch / "control";
    Process first(host.client(as("ada", "stay", {"-M", control})));
    first.wait_for("Process");
    // Without a key, it cannot fall back on a connection of its own.
    EXPECT_THAT(host.visit({.name = "ada", .options = {control}}), is_refused_with("open refused"));
}

}  // namespace
}  // namespace arcade::test
