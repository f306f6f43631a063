#pragma once

#include <string>
#include <string_view>

#include "app/host/connection/host_key.hpp"
#include "app/host/door/limits.hpp"
#include "app/host/system/address.hpp"

namespace arcade::host {

inline constexpr std::string_view host_stopped =
    "The host has stopped the arcade. Your games are saved, and will wait for you.";

/// What is the same for every connection.
struct ConnectionSettings {
    const HostKey& host_key;
    Limits limits;
    /// It is run as: PROGRAM HOST_FOLDER NAME [COMMAND]
    std::string guest_program;
    std::string host_folder;
};

/// Serves one client from the key exchange to the goodbye, in a process that does nothing else.
/// `door` leads to the main process, and the connection ends when that does.
void serve_connection(const ConnectionSettings& settings, Descriptor socket, Endpoint client,
                      Descriptor door);

}  // namespace arcade::host
