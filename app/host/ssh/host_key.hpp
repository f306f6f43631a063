#pragma once

#include <string>

#include "app/host/ssh/libssh.hpp"

namespace arcade::host {

/// The server's identity, and the algorithms that it offers.
class HostKey {
public:
    /// The file appears whole or not at all.
    static void create(const std::string& path);

    /// Throws if it cannot be read, since every guest's client would take a new one for an
    /// impostor.
    explicit HostKey(const std::string& path);

    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

    /// A server's session on a copy of the socket.
    [[nodiscard]] SshSession accept(int socket) const;

private:
    SshBind bind_;
    std::string fingerprint_;
};

}  // namespace arcade::host
