#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/host/door/limits.hpp"
#include "app/host/ssh/host_key.hpp"

namespace arcade::host {

/// One client's encrypted link, which never blocks. Whatever sends on it may also receive, and so
/// run libssh's callbacks.
class Transport {
public:
    Transport(const HostKey& host_key, Descriptor socket, const Limits& limits);
    // libssh points at the counter.
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    [[nodiscard]] ssh_session session() const { return session_.get(); }

    [[nodiscard]] pollfd poll_entry() const;
    /// When `run` is due even if the socket stays quiet.
    [[nodiscard]] Time deadline() const;
    /// Sends and receives what it can.
    void run(Time now);

    /// Silence counts from now, and is met with keep-alives. They need a finished login.
    void start_keep_alives(Time now);

    /// False once the client has gone, or has been silent for too long.
    [[nodiscard]] bool is_open() const;
    [[nodiscard]] bool is_flooded() const { return flooded_; }
    [[nodiscard]] bool has_unsent_bytes() const;

    /// Since when the client has waited for a reply to something of a key's length, if it has.
    [[nodiscard]] std::optional<Time> unanswered_since() const { return unanswered_since_; }

    /// Says why, and gives the client a moment to read it. It frees every channel.
    void disconnect(const std::string& reason);

private:
    void count_traffic(Time now);

    Limits limits_;
    Descriptor socket_;
    /// Of the bytes on the wire, and of what the packets hold.
    ssh_counter_struct counter_{};
    ssh_counter_struct packets_{};
    SshSession session_;
    SshEvent event_;
    TokenBucket traffic_;
    std::uint64_t counted_bytes_ = 0;
    bool failed_ = false;
    bool flooded_ = false;
    std::optional<Time> unanswered_since_;
    Time next_keep_alive_ = never;
    int unanswered_keep_alives_ = 0;
};

}  // namespace arcade::host
