#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/blackjack/simulator/simulation.hpp"
#include "ui/control/services.hpp"

namespace arcade::blackjack {

/// Simulates a table in the background, a share of the rounds at a time. So first figures come
/// soon, and a guest gives up their place in the host's queue between shares.
class RoundsJob {
public:
    RoundsJob(const control::Services& services, SimulatedTable table, std::int64_t rounds);

    [[nodiscard]] const SimulatedTable& table() const { return *table_; }
    /// Of the shares that have been collected, if any.
    [[nodiscard]] const std::optional<ResultCounts>& results() const { return results_; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const {
        return static_cast<double>(played_) / static_cast<double>(rounds_);
    }

    /// If a share is done, takes it in and starts the next.
    bool collect();

private:
    void start_share();

    control::Services services_;
    /// The work may outlive this.
    std::shared_ptr<const SimulatedTable> table_;
    std::int64_t rounds_;
    std::int64_t played_ = 0;
    std::int64_t end_of_share_ = 0;
    control::Job<std::optional<ResultCounts>> job_;
    std::optional<ResultCounts> results_;
};

}  // namespace arcade::blackjack
