#pragma once

#include <string>
#include <string_view>

#include "app/host/ssh/libssh.hpp"
#include "tests/hosting/harness/host.hpp"

namespace arcade::test {

/// A libssh session in this process, of which two cores can hold thousands. With "-tt" among its
/// options it asks for an xterm-256color of 80x24.
class LightClient {
public:
    /// Signs in with the first key, and starts the command. Throws if the host refuses.
    LightClient(const Host& host, const Ssh& ssh);

    [[nodiscard]] int descriptor() const;
    void send(std::string_view bytes);
    /// What has come since the last call. It does not wait.
    [[nodiscard]] std::string take_output();
    /// Waits for all that the command prints.
    [[nodiscard]] std::string read_to_end();

private:
    void require(bool done) const;

    host::SshSession session_;
    /// The session owns it.
    ssh_channel channel_ = nullptr;
};

}  // namespace arcade::test
