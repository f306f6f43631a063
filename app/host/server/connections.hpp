#pragma once

#include <csignal>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "app/host/door/door.hpp"
#include "app/host/server/arcade_process.hpp"
#include "app/host/server/launcher.hpp"
#include "app/host/server/listener.hpp"
#include "app/host/system/messages.hpp"

namespace arcade::host {

struct ConnectionSettings {
    /// It is run as: PROGRAM HOST_FOLDER PLAYER [COMMAND]
    std::string guest_program;
    std::string host_folder;
    /// Answers a GuestRequest from that visitor's arcade.
    std::function<Result<std::string>(VisitorId, const Message&)> answer_guest;
    /// Runs before each arcade is started.
    std::function<void(const std::string& player)> before_launch;
    Door::Log log;
};

/// Two processes for each guest, so that none can stall or crash another's: one for the connection,
/// and one for the arcade. Both are confined, and nothing that either says is trusted.
class Connections {
public:
    Connections(ConnectionSettings settings, Door& door, Launcher& launcher)
        : settings_(std::move(settings)), door_(door), launcher_(launcher) {}

    /// Throws if the system is out of resources.
    void add(const Listener::Client& client);
    /// Answers OwnerRequest::join, and then keeps the link. Throws GuestFileError.
    Status add_owner(Descriptor& link, const Message& request);

    [[nodiscard]] std::vector<pollfd> poll_entries() const;
    /// When `attend` is due even if nothing is ready.
    [[nodiscard]] Time deadline() const;
    /// Answers their requests, and notes those that have ended. The entries are the latest from
    /// `poll_entries`, with no `add` since. Returns whether any arcade has ended.
    bool attend(std::span<const pollfd> entries);

    void dismiss(VisitorId visitor, std::string_view reason);
    /// Waits for them to restore their guests' terminals and end.
    void dismiss_all(std::string_view reason);

private:
    struct Processes {
        /// To the connection's process, until that ends.
        Descriptor link;
        /// As in SSH_CONNECTION.
        std::string ends;
        std::optional<ArcadeProcess> arcade;
        bool may_launch = true;
    };

    void hear_connection(VisitorId visitor, Processes& processes);
    void hear_arcade(VisitorId visitor, ArcadeProcess& arcade) const;
    void launch(VisitorId visitor, Processes& processes, std::string_view request);
    bool reap();

    ConnectionSettings settings_;
    Door& door_;
    Launcher& launcher_;
    SignalQueue child_signals_{{SIGCHLD}};
    std::map<VisitorId, Processes> visitors_;
};

}  // namespace arcade::host
