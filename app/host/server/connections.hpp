#pragma once

#include <csignal>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "app/host/connection/connection.hpp"
#include "app/host/door/door.hpp"
#include "app/host/server/listener.hpp"

namespace arcade::host {

/// A process for each connection, so that no client can stall or crash another's.
class Connections {
public:
    Connections(ConnectionSettings settings, Door& door);
    Connections(const Connections&) = delete;
    Connections& operator=(const Connections&) = delete;
    /// Kills any that remain.
    ~Connections();

    /// Throws if the system is out of resources.
    void add(const Listener::Client& client);

    [[nodiscard]] std::vector<pollfd> poll_entries() const;
    /// Answers their requests, and notes those that have ended. The entries are the latest from
    /// `poll_entries`, with no `add` since.
    void attend(std::span<const pollfd> entries);

    /// When it is ready, call `reap`.
    [[nodiscard]] pollfd exit_entry() const { return child_signals_.poll_entry(); }
    /// Whether any process has ended.
    bool reap();

    void dismiss(VisitorId visitor, std::string_view reason) const;
    /// Waits for them to restore their guests' terminals and end.
    void dismiss_all(std::string_view reason);

private:
    struct Process {
        pid_t pid = -1;
        Descriptor socket;
    };

    [[nodiscard]] Process start_process(const Listener::Client& client) const;

    ConnectionSettings settings_;
    Door& door_;
    SignalQueue child_signals_{{SIGCHLD}};
    std::map<VisitorId, Process> processes_;
};

}  // namespace arcade::host
