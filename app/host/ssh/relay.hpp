#pragma once

#include <span>
#include <vector>

#include "app/host/ssh/arcade_streams.hpp"
#include "app/host/ssh/channel.hpp"

namespace arcade::host {

/// Carries bytes between a client and their arcade. Output is read only as fast as the client
/// takes it, and input and resizes are passed on no faster than the limit.
class Relay {
public:
    Relay(Channel& channel, ArcadeStreams& guest, Rate input)
        : channel_(channel), guest_(guest), allowance_(input) {}

    /// What to wait for before the next `run`.
    [[nodiscard]] std::vector<pollfd> poll_entries(Time now) const;
    [[nodiscard]] Time deadline(Time now) const;

    /// The entries are those from `poll_entries`, once polled.
    void run(std::span<const pollfd> entries, Time now);
    /// The arcade has ended, and all that it wrote has been read.
    [[nodiscard]] bool has_finished() const;

private:
    void pass_input(Time now);
    [[nodiscard]] bool may_pass_input(Time now) const;
    [[nodiscard]] bool must_close_input() const;
    [[nodiscard]] bool was_resized() const { return channel_.window() != guest_.window(); }

    Channel& channel_;
    ArcadeStreams& guest_;
    TokenBucket allowance_;
};

}  // namespace arcade::host
