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

constexpr const char* how_outsiders_come =
    "Friends outside your own network need a forwarded port or a tunnel.";

/// Commands have the indent twice.
std::string part_to_pass_on(const Invitation& invitation, const std::string& indent) {
    const int port = invitation.endpoint.port;
    std::string text = indent + "Come and play! Put a name of your own for NAME:\n";
    for (const std::string& destination : destinations(invitation)) {
        text += fmt::format("{0}{0}ssh {1}NAME@{2}\n", indent,
                            port == usual_ssh_port ? "" : fmt::format("-p {} ", port), destination);
    }
    return text + fmt::format("{0}Fingerprint: {1}\n{0}{2}\n\n", indent, invitation.fingerprint,
                              invitation.door_code ? "Door code: " + *invitation.door_code
                                                   : "The door is open, so there is no code.");
}

}  // namespace

std::string to_string(const Invitation& invitation) {
    const auto& [address, port] = invitation.endpoint;
    return fmt::format(
        "Listening on {} port {}\n\nSend this to your friends. You join in the same way, from "
        "another terminal.\n\n{}{}\nCtrl+C stops the arcade.\n\n",
        address.text(), port, part_to_pass_on(invitation, "    "),
        address.is_loopback()
            ? "Only this machine can connect. To let others in, add --listen 0.0.0.0"
            : how_outsiders_come);
}

std::string for_organiser(const Invitation& invitation) {
    return part_to_pass_on(invitation, "") + (invitation.endpoint.address.is_loopback()
                                                  ? "Only this machine can connect."
                                                  : how_outsiders_come);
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
