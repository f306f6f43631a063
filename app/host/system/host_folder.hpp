#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/host/system/waiting.hpp"

namespace arcade::host {

/// Creates the folder if need be. It, and every file that this process and its children make from
/// now on, is for its owner alone.
void prepare_host_folder(const std::string& folder);

/// Keeps any host from starting on the folder while it is held. Nothing if one is running.
[[nodiscard]] Descriptor try_to_lock(const std::string& folder);

/// Makes this process the only host of a folder, and lets `notify_host` reach it.
class HostLock {
public:
    /// Throws if another host has the folder.
    explicit HostLock(const std::string& folder);

    /// Ready after a notification, until `take_notifications`.
    [[nodiscard]] pollfd poll_entry() const { return {notifications_.get(), POLLIN}; }
    /// Returns the players that came with them.
    [[nodiscard]] std::vector<std::string> take_notifications() const;

private:
    Descriptor lock_;
    Descriptor notifications_;
};

[[nodiscard]] bool host_is_running(const std::string& folder);

/// Has a running host look at the bans again, and end the connections of that player, if any.
void notify_host(const std::string& folder, std::string_view player = {});

}  // namespace arcade::host
