#pragma once

#include <cstdint>
#include <utility>

#include "engine/hosted/time_control.hpp"

namespace arcade::hosted {

/// Tells when guests write so often that the host counts as busy. Its times are the steady clock's.
class WriteRate {
public:
    explicit WriteRate(int busy_writes_a_second) : limit_(busy_writes_a_second) {}

    void add(std::int64_t writes) { writes_ += writes; }

    /// Whether the limit was passed since the last answer. There is one a second at most.
    [[nodiscard]] bool was_busy(Millis now) {
        const Millis length = now - since_;
        if (length < second) {
            return false;
        }
        since_ = now;
        return std::exchange(writes_, 0) * second > limit_ * length;
    }

private:
    int limit_;
    std::int64_t writes_ = 0;
    Millis since_ = 0;
};

}  // namespace arcade::hosted
