#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "engine/blackjack/counting/indices.hpp"
#include "ui/control/services.hpp"

namespace arcade::blackjack {

/// The indices for some rules and a count. They are recalled or else worked out in the background,
/// and then remembered.
class IndicesJob {
public:
    IndicesJob(const control::Services& services, const Rules& rules, const CountingSystem& system);

    [[nodiscard]] const CountingSystem& system() const { return system_; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return *progress_; }

    /// Nothing until the background has finished.
    const std::optional<Indices>& ready();
    /// If it has not, they are worked out here: a busy host may never get round to them.
    const Indices& now();

private:
    void keep(Indices indices);

    control::Services services_;
    Rules rules_;
    CountingSystem system_;
    std::optional<AllCurves> recalled_;
    std::shared_ptr<std::atomic<double>> progress_ = std::make_shared<std::atomic<double>>(0);
    control::Job<std::optional<Indices>> job_;
    std::optional<Indices> indices_;
};

}  // namespace arcade::blackjack
