#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "engine/connect/computer/player.hpp"
#include "engine/progress/kept_rating.hpp"
#include "ui/control/services.hpp"

namespace arcade::connect {

/// What the arcade lends to Connect Four's controllers. The computer is private, so that the only
/// way to the solver's advice is `solve`, which asks whether that is allowed.
class Services : public control::Services {
public:
    /// Only the worker's tasks touch the computer, which outlives them.
    Services(const control::Services& lent, Computer& computer, std::function<Day()> today)
        : control::Services(lent), computer_(computer), today_(std::move(today)) {}

    /// Starts `work(computer, stop)` on the worker, unless the solver is refused just now.
    template <class Work>
    [[nodiscard]] auto solve(Work work) const {
        using Job = control::Job<std::invoke_result_t<Work&, Computer&, const std::stop_token&>>;
        if (const Status allowed = may_use_solver(); !allowed) {
            return Result<Job>(allowed.error());
        }
        return Result(Job(worker, std::bind_front(std::move(work), std::ref(computer_))));
    }

    [[nodiscard]] std::shared_ptr<Player> opponent(Level level, Seed game_seed) const {
        return std::make_shared<LadderPlayer>(computer_, level, game_seed);
    }

    [[nodiscard]] Day today() const { return today_(); }

    /// The player's name, or "You".
    [[nodiscard]] std::string own_name() const { return player().empty() ? "You" : player(); }

private:
    Computer& computer_;
    std::function<Day()> today_;
};

/// Hints or a review, worked out in the background a step at a time so that each step can be shown.
/// A step works on a copy, and destroying this stops it.
template <class Work>
class IncrementalJob {
public:
    explicit IncrementalJob(Work work) : work_(std::move(work)) {}

    /// Collects a finished step, and starts the next. After a refusal nothing of it may be shown.
    Status update(const Services& services) {
        if (std::optional<Work> further = step_.take()) {
            work_ = *std::move(further);
        }
        if (work_.complete() || step_.pending()) {
            return services.may_use_solver();
        }
        auto step =
            services.solve([work = work_](Computer& computer, const std::stop_token& stop) mutable {
                work.advance(computer, stop);
                return std::move(work);
            });
        if (!step) {
            return step.error();
        }
        step_ = *std::move(step);
        return {};
    }

    [[nodiscard]] const Work& operator*() const { return work_; }
    [[nodiscard]] const Work* operator->() const { return &work_; }

private:
    Work work_;
    control::Job<Work> step_;
};

}  // namespace arcade::connect
