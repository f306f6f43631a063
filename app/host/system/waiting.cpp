#include "app/host/system/waiting.hpp"

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <limits>

#include <sys/signalfd.h>

namespace arcade::host {

void poll_until(std::span<pollfd> entries, Time deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    const auto timeout = std::clamp<std::int64_t>(left.count(), 0, std::numeric_limits<int>::max());
    const int ready = poll(entries.data(), entries.size(), static_cast<int>(timeout));
    if (ready < 0 && errno != EINTR) {
        checked(ready, "Waiting failed");
    }
}

SignalQueue::SignalQueue(const std::vector<int>& signals) {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : signals) {
        sigaddset(&set, number);
    }
    sigprocmask(SIG_BLOCK, &set, nullptr);
    queue_ = Descriptor(
        checked(signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC), "Signals cannot be watched"));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it empties the queue
bool SignalQueue::take() {
    bool any = false;
    for (signalfd_siginfo one{}; read(queue_.get(), &one, sizeof one) > 0;) {
        any = true;
    }
    return any;
}

}  // namespace arcade::host
