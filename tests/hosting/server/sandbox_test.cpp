// What the kernel refuses a connection's process and an arcade, on files and servers of the test's
// own.

#include <filesystem>
#include <functional>
#include <map>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>

#include "app/host/confinement/confinement.hpp"
#include "app/host/server/listener.hpp"
#include "tests/hosting/load/process_tree.hpp"
#include "tests/hosting/server/fixture.hpp"
#include "tests/hosting/test_host/no_landlock.hpp"

namespace arcade::test {
namespace {

using Attempt = std::function<bool()>;
using Attempts = std::map<std::string, Attempt>;

/// In a child, after it has given up whatever `confine` gives up.
bool succeeds(const std::function<void()>& confine, const Attempt& attempt) {
    const pid_t child = checked(fork(), "fork");
    if (child == 0) {
        confine();
        _exit(attempt() ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFEXITED(status));
    return status == 0;
}

Attempt opening(const std::string& path, int flags) {
    return [=] { return open(path.c_str(), flags, S_IRWXU) >= 0; };
}

class Sandbox : public testing::Test {
protected:
    Sandbox() {
        for (const char* name : {"host_key", "guests.db", "arcade.db", "diary", "spare"}) {
            write_file(folder / name, "private");
        }
        std::filesystem::create_directory(folder / "bulletin");
        write_file(folder / "bulletin/current", "public");
    }

    /// Each must succeed when nothing is given up, or its refusal would show nothing.
    static void expect_refused(const std::function<void()>& confine, const Attempts& attempts) {
        for (const auto& [what, attempt] : attempts) {
            EXPECT_FALSE(succeeds(confine, attempt)) << what;
            EXPECT_TRUE(succeeds([] {}, attempt)) << what;
        }
    }

    [[nodiscard]] Attempts on_files() const {
        return {{"read the host key", opening(folder / "host_key", O_RDONLY)},
                {"read the guests", opening(folder / "guests.db", O_RDONLY)},
                {"write the guests", opening(folder / "guests.db", O_WRONLY)},
                {"write the bulletin", opening(folder / "bulletin/current", O_WRONLY)},
                {"read another file", opening(folder / "diary", O_RDONLY)},
                {"list the folder", opening(folder.path(), O_RDONLY)},
                {"make a file", opening(folder / "new", O_WRONLY | O_CREAT)},
                {"read a process", opening(fmt::format("/proc/{}/environ", other.pid()), O_RDONLY)},
                {"remove a file", [this] { return unlink((folder / "spare").c_str()) == 0; }}};
    }

    /// These need no Landlock.
    [[nodiscard]] Attempts on_the_system() const {
        const pid_t pid = other.pid();
        const std::string diary = folder / "diary";
        return {{"start a program", [] { return execl("/bin/true", "true", nullptr) == 0; }},
                {"fork", [] { return fork() >= 0; }},
                {"connect",
                 [address = server.endpoint().socket_address()] {
                     return connect(socket(AF_INET, SOCK_STREAM, 0),
                                    reinterpret_cast<const sockaddr*>(&address),
                                    sizeof address) == 0;
                 }},
                {"make a local socket", [] { return socket(AF_UNIX, SOCK_STREAM, 0) >= 0; }},
                {"signal", [pid] { return kill(pid, SIGCONT) == 0; }},
                {"signal a thread", [pid] { return tgkill(pid, pid, SIGCONT) == 0; }},
                {"have the kernel signal",
                 [this, pid] { return fcntl(server.poll_entry().fd, F_SETOWN, pid) == 0; }},
                {"slow another down", [pid] { return setpriority(PRIO_PROCESS, pid, 19) == 0; }},
                {"change a file's mode", [diary] { return chmod(diary.c_str(), S_IRWXU) == 0; }},
                {"empty a file", opening(diary, O_RDONLY | O_TRUNC)},
                {"open for ioctls", opening(diary, O_ACCMODE)}};
    }

    /// Yama may refuse these without us, so the filter is known by its answer for no process at
    /// all.
    static Attempts tracing() {
        constexpr pid_t nobody = 0x3fffffff;
        return {
            {"trace",
             [] { return ptrace(PTRACE_SEIZE, nobody, nullptr, nullptr) < 0 && errno == ESRCH; }},
            {"read memory", [] {
                 char byte = 0;
                 const iovec place{&byte, 1};
                 return process_vm_readv(nobody, &place, 1, &place, 1, 0) < 0 && errno == ESRCH;
             }}};
    }

    Folder folder;
    host::Listener server{{host::Address::loopback(), 0}};
    Process other{{.program = "/bin/cat"}};
    std::function<void()> as_arcade = [this] { host::confine_arcade(folder.path()); };
};

TEST_F(Sandbox, AConnectionHasOnlyItsDescriptorsWithOrWithoutLandlock) {
    const auto confine = [] {
        hide_landlock();
        host::confine_connection();
    };
    expect_refused(confine, on_files());
    expect_refused(confine, {{"read the games", opening(folder / "arcade.db", O_RDONLY)}});
    expect_refused(host::confine_connection, on_the_system());
    expect_refused(host::confine_connection, tracing());
}

TEST_F(Sandbox, AnArcadeOpensTheGamesAndNothingElseOfItsOwners) {
    if (!host::kernel_has_landlock()) {
        GTEST_SKIP() << "This kernel has no Landlock.";
    }
    expect_refused(as_arcade, on_files());
    EXPECT_TRUE(succeeds(as_arcade, opening(folder / "arcade.db", O_RDWR)));
}

TEST_F(Sandbox, AnArcadeReachesNoProgramProcessOrServerWithOrWithoutLandlock) {
    const auto confine = [this] {
        hide_landlock();
        as_arcade();
    };
    expect_refused(confine, on_the_system());
    expect_refused(confine, tracing());
    EXPECT_TRUE(succeeds(as_arcade, [] {
        bool ran = false;
        std::thread([&] { ran = true; }).join();
        return ran;
    }));
}

bool is_filtered(pid_t process, pid_t main) {
    const auto filters = [](pid_t pid) {
        return std::stoi(
            after_label(read_file(fmt::format("/proc/{}/status", pid)), "Seccomp_filters:"));
    };
    return filters(process) == filters(main) + 1;
}

TEST(SandboxedHost, AConnectionIsConfinedBeforeItsClientHasSentAByte) {
    Host host(Host::Guests::real);
    const sockaddr_storage address =
        host::Endpoint{host::Address::loopback(), host.port()}.socket_address();
    const Descriptor client(socket(AF_INET, SOCK_STREAM, 0));
    ASSERT_EQ(connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
              0);
    char banner = 0;
    ASSERT_EQ(read(client.get(), &banner, 1), 1);
    const pid_t connection = descendants_of(host.process().pid(), "arcade-ssh").at(0);
    EXPECT_TRUE(is_filtered(connection, host.process().pid()));
    for (const auto& descriptor :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", connection))) {
        EXPECT_THAT(read_symlink(descriptor).string(),
                    testing::MatchesRegex("/dev/null|socket:.*|anon_inode:.*"));
    }
    EXPECT_EQ(read_file(fmt::format("/proc/{}/environ", connection)), "");
}

TEST(SandboxedHost, AnArcadeIsConfinedAndStillManagesItsOwnAccount) {
    Host host(Host::Guests::real, {"--open"});
    const std::string old_ticket = host.enrol("ada");
    Process ada(host.client(as("ada")));
    ada.wait_for("Quit");
    EXPECT_TRUE(is_filtered(descendants_of(host.process().pid(), "arcade-guest").at(0),
                            host.process().pid()));
    ada.send("m\nk\n1\ny\nt\ny\n");
    ada.wait_for("ssh-ed25519");
    ada.wait_for("Write it down");
    EXPECT_THAT(host.visit(as("ada", "who")), is_refused_with("Permission denied"));
    EXPECT_NE(host.visit({.name = "ada", .command = "who", .answer = old_ticket}).status, 0);
    EXPECT_EQ(
        host.visit(
                {.name = "ada", .command = "who", .answer = after_label(ada.out(), "new ticket: ")})
            .status,
        0);
}

TEST(SandboxedHost, TheServicesOwnFilterLetsItConfineItsGuests) {
    EXPECT_THAT(read_file("app/packaging/terminal-arcade.service"),
                HasSubstr("\nSystemCallFilter=seccomp landlock_create_ruleset landlock_add_rule "
                          "landlock_restrict_self\n"));
}

TEST(SandboxedHost, SaysWhatIsMissingWithoutLandlock) {
    StandInHost host({"--open=", "no-landlock="});
    host.process().wait_for("Landlock is missing");
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
}

}  // namespace
}  // namespace arcade::test
