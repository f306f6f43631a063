#include "tests/hosting/load/light_client.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/format.h>

namespace arcade::test {

LightClient::LightClient(const Host& host, const Ssh& ssh) : session_(ssh_new()) {
    const auto set = [this](ssh_options_e option, const void* value) {
        require(ssh_options_set(session_.get(), option, value) == SSH_OK);
    };
    const int port = host.port();
    const int yes = 1;
    const bool reads_configuration = false;
    const long seconds = patience.count();
    set(SSH_OPTIONS_HOST, "127.0.0.1");
    set(SSH_OPTIONS_PORT, &port);
    set(SSH_OPTIONS_USER, ssh.name.c_str());
    set(SSH_OPTIONS_PROCESS_CONFIG, &reads_configuration);
    set(SSH_OPTIONS_KNOWNHOSTS, "/dev/null");
    set(SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null");
    set(SSH_OPTIONS_TIMEOUT, &seconds);
    // As OpenSSH chooses, so that the host has the same work.
    set(SSH_OPTIONS_NODELAY, &yes);
    set(SSH_OPTIONS_CIPHERS_C_S, "chacha20-poly1305@openssh.com");
    set(SSH_OPTIONS_CIPHERS_S_C, "chacha20-poly1305@openssh.com");
    require(ssh_connect(session_.get()) == SSH_OK);

    ssh_key read = nullptr;
    require(ssh_pki_import_privkey_file(host.key(ssh.keys.at(0)).c_str(), "", nullptr, nullptr,
                                        &read) == SSH_OK);
    const host::SshKey key(read);
    require(ssh_userauth_publickey(session_.get(), nullptr, key.get()) == SSH_AUTH_SUCCESS);

    channel_ = ssh_channel_new(session_.get());
    require(channel_ != nullptr && ssh_channel_open_session(channel_) == SSH_OK);
    if (std::ranges::count(ssh.options, "-tt") > 0) {
        require(ssh_channel_request_pty_size(channel_, "xterm-256color", 80, 24) == SSH_OK);
    }
    require((ssh.command.empty()
                 ? ssh_channel_request_shell(channel_)
                 : ssh_channel_request_exec(channel_, ssh.command.c_str())) == SSH_OK);
}

int LightClient::descriptor() const {
    return ssh_get_fd(session_.get());
}

void LightClient::send(std::string_view bytes) {
    require(ssh_channel_write(channel_, bytes.data(), static_cast<std::uint32_t>(bytes.size())) ==
            std::ssize(bytes));
}

std::string LightClient::take_output() {
    std::string output;
    std::array<char, 8192> bytes{};
    for (int count = 0;
         (count = ssh_channel_read_nonblocking(channel_, bytes.data(), bytes.size(), 0)) > 0;) {
        output.append(bytes.data(), count);
    }
    return output;
}

std::string LightClient::read_to_end() {
    std::string output;
    std::array<char, 8192> bytes{};
    for (int count = 0; (count = ssh_channel_read(channel_, bytes.data(), bytes.size(), 0)) > 0;) {
        output.append(bytes.data(), count);
    }
    return output;
}

void LightClient::require(bool done) const {
    if (!done) {
        throw std::runtime_error(fmt::format("libssh: {}", ssh_get_error(session_.get())));
    }
}

}  // namespace arcade::test
