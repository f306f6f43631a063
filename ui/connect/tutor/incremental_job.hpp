#pragma once

#include <optional>
#include <utility>

#include "ui/connect/services.hpp"
#include "ui/control/worker.hpp"

namespace arcade::connect {

/// For a screen that shows the solver's answers: it leaves, and says why, once they are refused.
[[nodiscard]] inline std::optional<kit::Transition> leave_if_refused(
    const kit::Services& services) {
    const Status allowed = services.may_use_solver();
    if (allowed) {
        return std::nullopt;
    }
    return kit::Transition{.pops = 1, .notice = allowed.error().message};
}

/// Hints or a review, worked out in the background a step at a time so that each step can be shown.
/// A step works on a copy, and destroying this stops it.
template <class Work>
class IncrementalJob {
public:
    explicit IncrementalJob(Work work) : work_(std::move(work)) {}

    /// Collects a finished step, and starts the next.
    void update(const Services& services) {
        if (std::optional<Work> further = step_.take()) {
            work_ = *std::move(further);
        }
        if (!work_.complete() && !step_.pending()) {
            step_ = {services.worker, [&computer = services.computer,
                                       work = work_](const std::stop_token& stop) mutable {
                         work.advance(computer, stop);
                         return std::move(work);
                     }};
        }
    }

    [[nodiscard]] const Work& operator*() const { return work_; }
    [[nodiscard]] const Work* operator->() const { return &work_; }

private:
    Work work_;
    control::Job<Work> step_;
};

}  // namespace arcade::connect
