#pragma once

#include <string>
#include <string_view>

#include "app/host/door/limits.hpp"
#include "app/host/ssh/host_key.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::host {

inline constexpr std::string_view host_stopped =
    "The host has stopped the arcade. Your games are saved, and will wait for you.";

/// Confines this process, and then serves one client from the key exchange to the goodbye. `door`
/// leads to the main process, and the connection ends when that does.
void serve_connection(const HostKey& host_key, const Limits& limits, Descriptor socket,
                      const Descriptor& door);

}  // namespace arcade::host
