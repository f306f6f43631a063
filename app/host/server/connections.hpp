#pragma once

#include <csignal>
#include <functional>
#include <map>
#include <optional>
#include <set>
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
    /// Each arcade inherits it.
    const Descriptor& shared_mark;
    /// Answers a GuestRequest from that visitor's arcade.
    std::function<Result<std::string>(VisitorId, const Message&)> answer_guest;
    /// Runs before each arcade is started.
    std::function<void(const std::string& player)> before_launch;
    /// Runs when each has ended.
    std::function<void(const std::string& player)> after_arcade;
    Door::Log log;
};

/// Two processes for each guest, so that none can stall or crash another's: one for the connection,
/// and one for the arcade. Both are confined, and nothing that either says is trusted.
class Connections {
public:
    Connections(ConnectionSettings settings, Door& door, Launcher& launcher);

    /// Throws if the system is out of resources.
    void add(const Listener::Client& client);
    /// Answers OwnerRequest::join, and then keeps the link. Throws GuestFileError.
    Status add_owner(Descriptor& link, const Message& request);

    [[nodiscard]] pollfd poll_entry() const { return {epoll_.get(), POLLIN}; }
    /// When `attend` is due even if nothing is ready.
    [[nodiscard]] Time deadline() const;
    /// Answers their requests, and notes those that have ended.
    void attend();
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

    /// What a descriptor that is watched leads to.
    enum class Source { connection, arcade, children };

    void watch(int descriptor, VisitorId visitor, Source source);
    void hear(VisitorId visitor, Source source);
    void end_arcade(VisitorId visitor, int signal);
    void forget_if_gone(VisitorId visitor);
    void hear_connection(VisitorId visitor, Processes& processes);
    void hear_arcade(VisitorId visitor, ArcadeProcess& arcade) const;
    void launch(VisitorId visitor, Processes& processes, std::string_view request);
    void reap();

    ConnectionSettings settings_;
    Door& door_;
    Launcher& launcher_;
    SignalQueue child_signals_{{SIGCHLD}};
    std::map<VisitorId, Processes> visitors_;
    /// Those whose arcades have been asked to end.
    std::set<VisitorId> ending_;
    /// With thousands of guests, `poll` would take longer than a move does.
    Descriptor epoll_;
};

}  // namespace arcade::host
