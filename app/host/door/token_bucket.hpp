#pragma once

#include <algorithm>
#include <cstdint>

#include "app/host/system/waiting.hpp"

namespace arcade::host {

/// So many at once, and after those one more for each interval that passes.
struct Rate {
    int burst = 0;
    Clock::duration interval{};
};

/// What is left of a Rate.
class TokenBucket {
public:
    explicit TokenBucket(Rate rate) : rate_(rate) {}

    /// Negative if more was spent than there was.
    [[nodiscard]] std::int64_t available(Time now) const {
        const Clock::duration owed = std::max(full_at_, now) - now;
        return rate_.burst - (owed + rate_.interval - Clock::duration(1)) / rate_.interval;
    }

    /// When so many will be available, which may be in the past.
    [[nodiscard]] Time ready_at(std::int64_t tokens) const {
        return full_at_ - (rate_.burst - tokens) * rate_.interval;
    }

    [[nodiscard]] bool is_full(Time now) const { return full_at_ <= now; }

    void spend(std::int64_t tokens, Time now) {
        full_at_ = std::max(full_at_, now) + tokens * rate_.interval;
    }

private:
    Rate rate_;
    Time full_at_;
};

}  // namespace arcade::host
