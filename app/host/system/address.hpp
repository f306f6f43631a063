#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <sys/socket.h>

namespace arcade::host {

/// An IPv4 or IPv6 address. An IPv4 one is the same whichever kind of socket it reached.
class Address {
public:
    /// Numbers, with or without brackets for IPv6, or "localhost".
    static std::optional<Address> parse(std::string_view text);
    static Address loopback();

    [[nodiscard]] bool is_ipv4() const;
    [[nodiscard]] bool is_loopback() const;
    /// 0.0.0.0 or ::, which stand for every address of the machine.
    [[nodiscard]] bool is_any() const;
    /// What one customer of a provider has: an IPv4 address, or an IPv6 /64.
    [[nodiscard]] Address network() const;
    [[nodiscard]] std::string text() const;

    auto operator<=>(const Address&) const = default;

private:
    friend struct Endpoint;

    /// IPv4 is held in its IPv6 mapping.
    std::array<std::uint8_t, 16> bytes_{};
};

struct Endpoint {
    Address address;
    int port = 0;

    /// The family is AF_INET or AF_INET6.
    static Endpoint from(const sockaddr* socket_address);
    [[nodiscard]] sockaddr_storage socket_address() const;
};

[[nodiscard]] Endpoint local_end_of(int socket);

}  // namespace arcade::host
