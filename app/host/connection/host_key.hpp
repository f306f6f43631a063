#pragma once

#include <string>

#include "app/host/connection/libssh.hpp"

namespace arcade::host {

/// "SHA256:" and 43 characters, as clients show it. Throws if the key cannot be hashed.
[[nodiscard]] std::string fingerprint_of(ssh_key key);

/// The server's identity, and the algorithms that it offers.
class HostKey {
public:
    /// Makes the key if there is no such file. One that cannot be read is an error, since every
    /// guest's client would take a new key for an impostor.
    explicit HostKey(const std::string& path);

    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

    /// A server's session on a copy of the socket.
    [[nodiscard]] SshSession accept(int socket) const;

private:
    SshBind bind_;
    std::string fingerprint_;
};

}  // namespace arcade::host
