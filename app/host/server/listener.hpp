#pragma once

#include <optional>

#include "app/host/system/address.hpp"
#include "app/host/system/waiting.hpp"

namespace arcade::host {

/// The listening socket. libssh's own has a backlog of only ten.
class Listener {
public:
    /// Throws, with what to do about it, if the address or the port cannot be had.
    explicit Listener(const Endpoint& endpoint);

    /// With the port that was taken, if 0 was asked for.
    [[nodiscard]] Endpoint endpoint() const { return local_end_of(socket_.get()); }
    [[nodiscard]] pollfd poll_entry() const { return {socket_.get(), POLLIN}; }

    struct Client {
        /// It does not block, and sends each write at once.
        Descriptor socket;
        Endpoint endpoint;
    };

    /// Nothing if the client has already gone. Throws if the system is out of resources.
    [[nodiscard]] std::optional<Client> accept() const;

private:
    Descriptor socket_;
};

}  // namespace arcade::host
