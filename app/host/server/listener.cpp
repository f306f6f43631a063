#include "app/host/server/listener.hpp"

#include <cstring>
#include <stdexcept>

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace arcade::host {
namespace {

void set_option(const Descriptor& socket, int level, int option, int value) {
    setsockopt(socket.get(), level, option, &value, sizeof value);
}

std::string explain_failure_to_listen(const Endpoint& endpoint, int error) {
    const std::string address = endpoint.address.text();
    switch (error) {
        case EADDRINUSE:
            return fmt::format("Port {} is already in use on {}. Choose another with --port.",
                               endpoint.port, address);
        case EADDRNOTAVAIL:
            return fmt::format(
                "{} is not an address of this machine. To listen on all that it "
                "has, use --listen 0.0.0.0.",
                address);
        case EACCES:
            return fmt::format("Port {} is reserved for root. Choose one above 1023 with --port.",
                               endpoint.port);
        default:
            return fmt::format("Cannot listen on {} port {}: {}.", address, endpoint.port,
                               std::strerror(error));
    }
}

}  // namespace

Listener::Listener(const Endpoint& endpoint) {
    const auto require = [&](int result) {
        if (result < 0) {
            throw std::runtime_error(explain_failure_to_listen(endpoint, errno));
        }
        return result;
    };
    const sockaddr_storage address = endpoint.socket_address();
    socket_ = Descriptor(
        require(socket(address.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)));
    // A restart need not wait for the last run's connections to time out.
    set_option(socket_, SOL_SOCKET, SO_REUSEADDR, 1);
    if (!endpoint.address.is_ipv4()) {
        set_option(socket_, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    }
    require(bind(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address));
    require(listen(socket_.get(), SOMAXCONN));
}

std::optional<Listener::Client> Listener::accept() const {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    Descriptor client(accept4(socket_.get(), address, &size, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (!client) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
            checked(client.get(), "A connection cannot be accepted");
        }
        return std::nullopt;
    }
    set_option(client, IPPROTO_TCP, TCP_NODELAY, 1);
    return Client{std::move(client), Endpoint::from(address)};
}

}  // namespace arcade::host
