// Through a real OpenSSH server, which listens on loopback and trusts only this test's own key.

#include <csignal>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <pwd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/e2e/every_screen.hpp"

namespace arcade::test {
namespace {

int free_port() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    EXPECT_EQ(bind(probe, generic, size), 0);
    getsockname(probe, generic, &size);
    close(probe);
    return ntohs(address.sin_port);
}

class Ssh : public testing::Test {
protected:
    void SetUp() override {
        if (access(sshd, X_OK) != 0 || getpwuid(getuid()) == nullptr) {
            GTEST_SKIP() << "This needs openssh-server, and a user with a name.";
        }
        if (getuid() == 0) {
            // Root's sshd insists on this empty directory, which only its service would create.
            mkdir("/run/sshd", 0755);
        }
        for (const char* const key : {"host_key", "user_key"}) {
            Console keygen({.arguments = {"-q", "-t", "ed25519", "-N", "", "-f", folder / key},
                            .program = "/usr/bin/ssh-keygen"});
            ASSERT_EQ(keygen.wait_for_exit(), 0);
        }
        write_file(folder / "known_hosts", "arcade " + read_file(folder / "host_key.pub"));
        write_file(folder / "sshd_config",
                   fmt::format("ListenAddress 127.0.0.1:{}\nHostKey \"{}\"\n"
                               "AuthorizedKeysFile \"{}\"\nAuthenticationMethods publickey\n"
                               "UsePAM no\nPidFile none\nStrictModes no\nPermitUserRC no\n"
                               "DisableForwarding yes\nAcceptEnv LANG LC_*\n",
                               port, folder / "host_key", folder / "user_key.pub"));
        server.emplace(
            Launch{.arguments = {"-D", "-e", "-f", folder / "sshd_config"}, .program = sshd});
        server->wait_for("Server listening");

        Console trial(client("tty"));
        const bool failed = trial.wait_for_exit() != 0;
        server->wait_until_idle();
        // Only root's sshd can hand a terminal to the tty group, where the system has not.
        if (failed && (trial.screen().shows("PTY allocation") ||
                       server->output().find("chown(/dev/") != std::string::npos)) {
            GTEST_SKIP() << "Here sshd cannot give this user a terminal.";
        }
        if (server->output().find("account is locked") != std::string::npos) {
            GTEST_SKIP() << "sshd lets nobody into a locked account.";
        }
        ASSERT_EQ(trial.wait_for_exit(), 0) << trial.output() << server->output();
    }

    [[nodiscard]] Launch client(const std::string& command) const {
        return {
            .arguments = {"-t", "-F", "none", "-p", std::to_string(port), "-i", folder / "user_key",
                          "-oIdentitiesOnly=yes", "-oBatchMode=yes", "-oHostKeyAlias=arcade",
                          "-oUserKnownHostsFile=" + folder / "known_hosts", "-oSendEnv=LANG",
                          "127.0.0.1", command},
            .program = "/usr/bin/ssh",
            .environment = {{"TERM", "xterm-ghostty"}, {"LANG", "xx_XX.UTF-8"}}};
    }

    [[nodiscard]] Launch remote_arcade(std::string_view arguments) const {
        // Without exec, a login shell such as dash stays in between, and dies of Ctrl+C.
        return client(fmt::format("exec '{}' {} --data-dir '{}' --log-level info",
                                  program_path("arcade"), arguments, folder.path()));
    }

    static constexpr const char* sshd = "/usr/sbin/sshd";
    Folder folder;
    int port = free_port();
    std::optional<Console> server;
};

TEST_F(Ssh, AGameSurvivesAResizeAndTheDeathOfTheClient) {
    Console first(remote_arcade("connect4 --vs human"));
    first.wait_for("▆▃▂▃▆");
    first.press("d\re\r");
    first.wait_for("2.E");
    first.resize(120, 40);
    first.wait_until([](const Display& screen) { return screen.line(39).ends_with("Esc menu"); });
    first.press("d\re\r");
    first.wait_for("4. E");
    first.pty().signal(SIGKILL);
    server->wait_until(
        [this](const Display&) {
            return read_file(folder / "arcade.log").find("Ended by signal 1") != std::string::npos;
        },
        "the arcade to end");

    Console second(remote_arcade("--resume"));
    second.wait_for("4.E");
    second.press("d\re\rd\r");
    second.wait_for("Red wins!");
    EXPECT_NE(second.output().find("\033[5n"), std::string::npos);
    second.press(keys::ctrl_c);
    EXPECT_EQ(second.wait_for_exit(), 0);
    expect_restored(second);
}

}  // namespace
}  // namespace arcade::test
