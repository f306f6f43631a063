#pragma once

#include <chrono>
#include <span>
#include <vector>

#include <poll.h>

#include "app/system/descriptor.hpp"

namespace arcade::host {

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;

inline constexpr Time never = Time::max();

/// Sleeps until one of the entries is ready or the deadline has come.
void poll_until(std::span<pollfd> entries, Time deadline);

/// Blocks these signals for good, and delivers them through a descriptor instead.
class SignalQueue {
public:
    explicit SignalQueue(const std::vector<int>& signals);

    [[nodiscard]] pollfd poll_entry() const { return {queue_.get(), POLLIN}; }
    /// Empties the queue, and says whether anything had come.
    bool take();

private:
    Descriptor queue_;
};

}  // namespace arcade::host
