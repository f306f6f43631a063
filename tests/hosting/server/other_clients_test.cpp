// Joining with PuTTY and Dropbear.

#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

class OtherClient : public testing::Test {
protected:
    /// Answers the question as a person would, and returns the ticket.
    static std::string join(const Launch& launch, const std::string& answer) {
        Console client(launch);
        client.wait_for("Door code or ticket:");
        EXPECT_FALSE(client.screen().shows("paste.Door"));
        client.wait_until([&](const Display&) { return !client.pty().modes().echo; });
        client.press(answer + "\r");
        client.wait_for("Press Enter");
        client.press(keys::enter);
        client.wait_for("Hello, ada.");
        EXPECT_EQ(client.wait_for_exit(), 0);
        return after_label(client.output(), "Your ticket: ");
    }

    Folder home;
    std::string key = home / "key";
};

TEST_F(OtherClient, PuttyJoinsWithTheCodeAndAddsAKeyWithTheTicket) {
    const StandInHost host;
    const std::string ticket = join(host.plink("ada", {}), host.door_code());
    run_to_end({.arguments = {"-t", "ed25519", "--new-passphrase", "/dev/null", "-o", key},
                .program = "/usr/bin/puttygen",
                .home = home.path()});
    EXPECT_THAT(run_to_end(host.plink("ada", {"-T", "-i", key, "-pw", ticket})), greets("ada"));
    EXPECT_THAT(run_to_end(host.plink("ada", {"-T", "-i", key, "-batch"})), greets("ada"));
}

TEST_F(OtherClient, AKeyThatLibsshCannotReadIsNamedAsTheCause) {
    const StandInHost host({"--open="});
    run_to_end({.arguments = {"-t", "ed448", "--new-passphrase", "/dev/null", "-o", key},
                .program = "/usr/bin/puttygen",
                .home = home.path()});
    EXPECT_THAT(run_to_end(host.plink("ada", {"-T", "-i", key, "-batch"})),
                is_refused_with("Ed448"));
}

TEST_F(OtherClient, DropbearJoinsWithTheCodeAndAddsAKeyWithTheTicket) {
    const StandInHost host;
    Launch second = host.dbclient("ada", {"-T", "-i", key});
    second.environment["DROPBEAR_PASSWORD"] = join(host.dbclient("ada", {}), host.door_code());
    run_to_end({.arguments = {"-t", "ed25519", "-f", key}, .program = "/usr/bin/dropbearkey"});
    const Finished with_ticket = run_to_end(second);
    EXPECT_THAT(with_ticket, greets("ada"));
    EXPECT_THAT(with_ticket.err, HasSubstr("give the door code or ticket"));
    EXPECT_THAT(run_to_end(host.dbclient("ada", {"-T", "-i", key})), greets("ada"));
}

TEST_F(OtherClient, NeitherIsAskedAnythingAtAnOpenDoor) {
    const StandInHost host({"--open="});
    EXPECT_THAT(run_to_end(host.plink("ada", {"-T", "-batch"})), greets("ada"));
    EXPECT_THAT(run_to_end(host.dbclient("bo", {"-T"})), greets("bo"));
}

TEST_F(OtherClient, BothShowWhyTheyAreRefused) {
    const StandInHost host;
    EXPECT_THAT(run_to_end(host.plink("root", {"-batch"})), is_refused_with("ssh NAME@HOST"));
    // Dropbear's status is 0 after any disconnection that is announced.
    EXPECT_THAT(run_to_end(host.dbclient("root", {"-T"})).err, HasSubstr("ssh NAME@HOST"));
}

}  // namespace
}  // namespace arcade::test
