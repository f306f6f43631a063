#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/host/system/address.hpp"

namespace arcade::host {

struct Invitation {
    Endpoint endpoint;
    /// This machine's, for when the host listens on all of them.
    std::vector<Address> addresses;
    std::string fingerprint;
    /// What to say for the door code. Nothing at an open door.
    std::optional<std::string> door_code;
};

/// What the host prints once it is listening, for its owner to pass on.
[[nodiscard]] std::string to_string(const Invitation& invitation);

/// The same for an organiser in the lobby: what to pass on, an empty line, and a remark.
[[nodiscard]] std::string for_organiser(const Invitation& invitation);

/// Those of the network interfaces that are up, without loopback and link-local ones.
[[nodiscard]] std::vector<Address> machine_addresses();

}  // namespace arcade::host
