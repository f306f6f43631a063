#include "app/host/system/address.hpp"

#include <algorithm>
#include <cstring>

#include <arpa/inet.h>
#include <netinet/in.h>

#include "app/system/descriptor.hpp"

namespace arcade::host {
namespace {

constexpr std::array<std::uint8_t, 12> ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t ipv4_start = ipv4_prefix.size();

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
    if (text == "localhost") {
        return loopback();
    }
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    // Unlike getaddrinfo, inet_pton does not take "0" or "2222" for an address.
    const std::string ipv6 =
        (text.find(':') == std::string_view::npos ? "::ffff:" : "") + std::string(text);
    Address address;
    if (text.find('\0') != std::string_view::npos ||
        text.find_first_of(":.") == std::string_view::npos ||
        inet_pton(AF_INET6, ipv6.c_str(), address.bytes_.data()) != 1) {
        return std::nullopt;
    }
    return address;
}

Address Address::loopback() {
    return *parse("127.0.0.1");
}

bool Address::is_ipv4() const {
    return std::equal(ipv4_prefix.begin(), ipv4_prefix.end(), bytes_.begin());
}

bool Address::is_loopback() const {
    return is_ipv4() ? bytes_[ipv4_start] == IN_LOOPBACKNET : *this == parse("::1");
}

bool Address::is_any() const {
    return *this == parse("0.0.0.0") || *this == parse("::");
}

Address Address::network() const {
    Address network = *this;
    if (!is_ipv4()) {
        std::fill(network.bytes_.begin() + 8, network.bytes_.end(), 0);
    }
    return network;
}

std::string Address::text() const {
    std::array<char, INET6_ADDRSTRLEN> text{};
    inet_ntop(is_ipv4() ? AF_INET : AF_INET6, &bytes_[is_ipv4() ? ipv4_start : 0], text.data(),
              text.size());
    return text.data();
}

Endpoint Endpoint::from(const sockaddr* socket_address) {
    Endpoint endpoint{Address::loopback()};
    if (socket_address->sa_family == AF_INET) {
        sockaddr_in ipv4{};
        std::memcpy(&ipv4, socket_address, sizeof ipv4);
        std::memcpy(&endpoint.address.bytes_[ipv4_start], &ipv4.sin_addr, sizeof ipv4.sin_addr);
        endpoint.port = ntohs(ipv4.sin_port);
    } else {
        sockaddr_in6 ipv6{};
        std::memcpy(&ipv6, socket_address, sizeof ipv6);
        std::memcpy(endpoint.address.bytes_.data(), &ipv6.sin6_addr, sizeof ipv6.sin6_addr);
        endpoint.port = ntohs(ipv6.sin6_port);
    }
    return endpoint;
}

sockaddr_storage Endpoint::socket_address() const {
    sockaddr_storage storage{};
    const std::uint16_t network_port = htons(static_cast<std::uint16_t>(port));
    if (address.is_ipv4()) {
        sockaddr_in ipv4{.sin_family = AF_INET, .sin_port = network_port};
        std::memcpy(&ipv4.sin_addr, &address.bytes_[ipv4_start], sizeof ipv4.sin_addr);
        std::memcpy(&storage, &ipv4, sizeof ipv4);
    } else {
        sockaddr_in6 ipv6{.sin6_family = AF_INET6, .sin6_port = network_port};
        std::memcpy(&ipv6.sin6_addr, address.bytes_.data(), sizeof ipv6.sin6_addr);
        std::memcpy(&storage, &ipv6, sizeof ipv6);
    }
    return storage;
}

Endpoint local_end_of(int socket) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* const generic = reinterpret_cast<sockaddr*>(&storage);
    checked(getsockname(socket, generic, &size), "A socket has no address");
    return Endpoint::from(generic);
}

}  // namespace arcade::host
