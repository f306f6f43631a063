#include <array>

#include <poll.h>

#include "app/host/system/address.hpp"
#include "app/host/system/waiting.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

/// A connection that never says anything.
class IdleSocket {
public:
    explicit IdleSocket(const Host& host)
        : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_storage address =
            host::Endpoint{host::Address::loopback(), host.port()}.socket_address();
        EXPECT_EQ(
            connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        EXPECT_THAT(receive(), StartsWith("SSH-2.0"));
    }

    /// All that the host sends until it hangs up.
    [[nodiscard]] std::string last_words() const {
        std::string all;
        for (std::string more = receive(); !more.empty(); more = receive()) {
            all += more;
        }
        return all;
    }

private:
    [[nodiscard]] std::string receive() const {
        pollfd entry{socket_.get(), POLLIN};
        std::array<char, 4096> bytes{};
        const ssize_t size =
            poll(&entry, 1, 60'000) == 1 ? read(entry.fd, bytes.data(), bytes.size()) : 0;
        return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
    }

    Descriptor socket_;
};

TEST(Limits, AFullArcadeSaysSoUntilSomeoneLeaves) {
    StandInHost host({"--open=", "--max-guests=1"});
    Process ada(host.client(as("ada", "stay")));
    ada.wait_for("Process");
    EXPECT_THAT(host.visit(as("bo")), is_refused_with("The arcade is full"));
    ada.signal(SIGKILL);
    host.process().wait_for("ada left.");
    EXPECT_THAT(host.visit(as("bo")), greets("bo"));
}

TEST(Limits, OneAddressHasOnlySoManyConnections) {
    const StandInHost host({"--open=", "--max-per-address=2", "limit-loopback="});
    const IdleSocket first(host);
    const IdleSocket second(host);
    EXPECT_THAT(host.visit(as("ada")), is_refused_with("too many connections from your address"));
    EXPECT_THAT(host.visit(as("ada", "", {"-b127.0.0.2"})), greets("ada"));
}

TEST(Limits, OneAddressHasOnlySoManyNewNames) {
    StandInHost host({"--open=", "--max-per-address=2", "limit-loopback="});
    host.enrol("ada");
    host.enrol("bo");
    EXPECT_THAT(host.visit(as("cy")), is_refused_with("too many new names"));
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
    EXPECT_THAT(host.visit(as("cy", "", {"-b127.0.0.2"})), greets("cy"));
}

TEST(Limits, LoopbackIsExemptFromBoth) {
    const StandInHost host({"--open=", "--max-per-address=1"});
    const IdleSocket idle(host);
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
    EXPECT_THAT(host.visit(as("bo")), greets("bo"));
}

TEST(Limits, TheOldestUnfinishedLoginGivesWay) {
    const StandInHost host({"--open=", "unfinished-logins=2"});
    const IdleSocket oldest(host);
    const IdleSocket next(host);
    EXPECT_THAT(host.visit(as("ada")), greets("ada"));
    EXPECT_THAT(oldest.last_words(), HasSubstr("Too many people are signing in"));
}

TEST(Limits, ALoginHasOnlySoLong) {
    const StandInHost host({"--open=", "login-ms=700"});
    const IdleSocket idle(host);
    EXPECT_THAT(host.visit(as("ada", "", {"-N"})), is_refused_with("took too long"));
    EXPECT_THAT(idle.last_words(), HasSubstr("took too long"));
}

TEST(Limits, ALoginHasOnlySoManyAttempts) {
    const StandInHost host({"attempts=4"});
    EXPECT_THAT(host.visit({.name = "ada", .keys = {"a", "b", "c", "d"}}),
                is_refused_with("too many attempts"));
}

TEST(Limits, AClientThatAnswersKeepAlivesStaysAndASilentOneGoes) {
    StandInHost host({"--open=", "silence-ms=900"});
    Process ada(host.client(as("ada", "stay", {"-oLogLevel=DEBUG"})));
    const pid_t guest = guest_process_of(ada);
    const auto keep_alives = [&] {
        int count = 0;
        for (std::size_t at = 0;
             (at = ada.err().find("keepalive@", at + 1)) != std::string::npos;) {
            ++count;
        }
        return count;
    };
    ada.wait_until([&] { return keep_alives() >= 4; },
                   "more keep-alives than a silent client gets");
    EXPECT_FALSE(has_ended(guest));
    ada.signal(SIGSTOP);
    host.process().wait_for("ada left.");
    EXPECT_TRUE(has_ended(guest));
}

TEST(Limits, InputBeyondTheBurstIsDelayedButNotLost) {
    const StandInHost host({"--open="});
    const std::string typed(10'000, 'x');
    const host::Time start = host::Clock::now();
    EXPECT_EQ(run_to_end(host.client(as("ada", "copy")), typed).out, "Hello, ada.\n" + typed);
    EXPECT_GE(host::Clock::now() - start, std::chrono::seconds(1));
}

TEST(Limits, KeysThatComeOneByOneWakeTheArcadeOnlySoOften) {
    const StandInHost host({"--open="});
    Process ada(host.client(as("ada", "reads")));
    ada.wait_for("Hello");
    const host::Time start = host::Clock::now();
    for (int key = 0; key < 1000; ++key) {
        ada.send("x");
        ada.read_available(1);
    }
    ada.end_input();
    ada.wait_for_exit();
    EXPECT_THAT(ada.err(), HasSubstr("\n1000 bytes"));
    const auto allowed = 400 + (host::Clock::now() - start) / std::chrono::milliseconds(10);
    EXPECT_LE(std::stoi(after_label(ada.err(), "0+")), allowed);
}

TEST(Limits, AFloodOfKeysEndsOnlyThatConnection) {
    const StandInHost host({"--open="});
    Process bo(host.client(as("bo", "copy")));
    const Finished flood = run_to_end(host.client(as("ada", "copy")), std::string(1'000'000, 'x'));
    EXPECT_THAT(flood.err, HasSubstr("more input than the arcade takes"));
    EXPECT_EQ(flood.status, 1);
    bo.send("Still here.");
    bo.wait_for("Still here.");
}

TEST(Limits, TrafficOfAnyKindIsBounded) {
    const StandInHost host({"--open=", "traffic=10000"});
    EXPECT_THAT(host.visit(as("ada", "", {"-oSetEnv=IGNORED=" + std::string(100'000, 'x')})),
                is_refused_with("more input than the arcade takes"));
}

}  // namespace
}  // namespace arcade::test
