// What OpenSSH's client will not do, through libssh's.

#include "app/host/ssh/libssh.hpp"
#include "tests/hosting/server/fixture.hpp"

namespace arcade::test {
namespace {

class Protocol : public testing::Test {
protected:
    Protocol() {
        host.enrol("ada");
        const int port = host.port();
        const bool reads_configuration = false;
        ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &reads_configuration);
        ssh_options_set(session, SSH_OPTIONS_HOST, "127.0.0.1");
        ssh_options_set(session, SSH_OPTIONS_PORT, &port);
        EXPECT_EQ(ssh_connect(session), SSH_OK);
    }

    [[nodiscard]] host::SshKey private_key(const std::string& label) const {
        ssh_key key = nullptr;
        ssh_pki_import_privkey_file(host.key(label).c_str(), nullptr, nullptr, nullptr, &key);
        return host::SshKey(key);
    }

    /// If it may block, libssh's client waits for ever on a server that has hung up.
    std::string reason_for_hanging_up(const std::function<int()>& attempt) {
        ssh_set_blocking(session, 0);
        host.process().wait_until(
            [&] { return attempt() != SSH_AUTH_AGAIN || ssh_is_connected(session) == 0; },
            "an answer");
        return ssh_get_error(session);
    }

    StandInHost host;
    host::SshSession owner{ssh_new()};
    ssh_session session = owner.get();
};

TEST_F(Protocol, OneNamesProofDoesNotAdmitAnother) {
    host.enrol("bo");
    EXPECT_EQ(ssh_userauth_none(session, "ada"), SSH_AUTH_DENIED);
    const host::SshKey key = private_key("bo");
    EXPECT_THAT(
        reason_for_hanging_up([&] { return ssh_userauth_publickey(session, "bo", key.get()); }),
        HasSubstr("The name cannot change"));
}

TEST_F(Protocol, OfferingAKeyWithoutSigningProvesNothing) {
    EXPECT_EQ(ssh_userauth_try_publickey(session, "ada", private_key("ada").get()),
              SSH_AUTH_SUCCESS);
    EXPECT_NE(ssh_channel_open_session(ssh_channel_new(session)), SSH_OK);
}

TEST_F(Protocol, AKeyThatWasOnlyOfferedIsNotAdded) {
    ssh_userauth_try_publickey(session, "eve", private_key("ada").get());
    ASSERT_EQ(ssh_userauth_password(session, "eve", host.door_code().c_str()), SSH_AUTH_SUCCESS);
    ssh_channel channel = ssh_channel_new(session);
    ssh_channel_open_session(channel);
    EXPECT_EQ(ssh_channel_request_exec(channel, "stay"), SSH_OK);
    EXPECT_NE(ssh_channel_request_exec(channel, "stay"), SSH_OK);
    host.process().wait_for("eve joined");
    EXPECT_THAT(host.administer({"guests"}).out, testing::ContainsRegex("eve +connected +0 "));
}

TEST_F(Protocol, ANameCannotForgeALineOfTheLog) {
    EXPECT_THAT(
        reason_for_hanging_up([&] { return ssh_userauth_none(session, "x\nbo left.\033[2J"); }),
        HasSubstr("cannot be a name"));
    host.process().wait_for("NAME@HOST\n");
    EXPECT_THAT(host.process().out(), HasSubstr("x?bo left.?[2J"));
}

}  // namespace
}  // namespace arcade::test
