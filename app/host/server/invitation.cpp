#include "app/host/server/invitation.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace arcade::host {
namespace {

constexpr int usual_ssh_port = 22;
constexpr std::size_t most_addresses_shown = 4;

std::vector<std::string> destinations(const Invitation& invitation) {
    const Address& listening = invitation.endpoint.address;
    if (!listening.is_any()) {
        return {listening.text()};
    }
    std::vector<std::string> found;
    for (const Address& address : invitation.addresses) {
        if ((address.is_ipv4() || !listening.is_ipv4()) && found.size() < most_addresses_shown) {
            found.push_back(address.text());
        }
    }
    return found.empty() ? std::vector{Address::loopback().text()} : found;
}

}  // namespace

std::string to_string(const Invitation& invitation) {
    const auto& [address, port] = invitation.endpoint;
    std::string text = fmt::format(
        "Listening on {} port {}\n\nSend this to your friends. You join in the same way, from "
        "another terminal.\n\n    Come and play! Put a name of your own for NAME:\n",
        address.text(), port);
    for (const std::string& destination : destinations(invitation)) {
        text += fmt::format("        ssh {}NAME@{}\n",
                            port == usual_ssh_port ? "" : fmt::format("-p {} ", port), destination);
    }
    text += fmt::format("    Fingerprint: {}\n", invitation.fingerprint);
    text += invitation.door_code ? fmt::format("    Door code: {}\n\n", *invitation.door_code)
                                 : "    The door is open, so there is no code.\n\n";
    text += address.is_loopback()
                ? "Only this machine can connect. To let others in, add --listen 0.0.0.0\n"
                : "Friends outside your own network need a forwarded port or a tunnel.\n";
    return text + "Ctrl+C stops the arcade.\n\n";
}

std::vector<Address> machine_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<Address> addresses;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        const int family = one->ifa_addr == nullptr ? AF_UNSPEC : one->ifa_addr->sa_family;
        if ((family == AF_INET || family == AF_INET6) && (one->ifa_flags & IFF_RUNNING) != 0) {
            addresses.push_back(Endpoint::from(one->ifa_addr).address);
        }
    }
    std::erase_if(addresses, [](const Address& address) {
        return address.is_loopback() || address.network() == Address::parse("fe80::");
    });
    std::ranges::stable_partition(addresses, &Address::is_ipv4);
    return addresses;
}

}  // namespace arcade::host
