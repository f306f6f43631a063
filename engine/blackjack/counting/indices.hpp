#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/counting/system.hpp"
#include "engine/core/archive.hpp"

namespace arcade::blackjack {

/// A count at which the right play changes. Counts are as `Count::floored` gives them.
struct Index {
    /// Nothing for insurance, where `hit` stands for taking it and `stand` for declining.
    std::optional<Situation> cell;
    int count = 0;
    /// From that count up, and under it.
    Action play = Action::stand;
    Action below = Action::hit;
    /// What knowing it adds to a round, in least bets, for a counter who spreads from 1 to 8.
    double worth = 0;

    bool operator==(const Index&) const = default;
};

/// More indices than any table has.
inline constexpr int all_indices = std::numeric_limits<int>::max();

/// A chart, and where to depart from it by one counting system. Copies are cheap.
class Indices {
public:
    /// Told the share that is done, from 0 to 1, on the calling thread.
    using Progress = std::function<void(double)>;

    /// About two seconds of one core. The result does not depend on the threads, and there is none
    /// if it is asked to stop.
    [[nodiscard]] static std::optional<Indices> compute(const Rules& rules,
                                                        const CountingSystem& system,
                                                        const std::stop_token& stop = {},
                                                        int threads = 1,
                                                        const Progress& progress = {});

    /// What `remember` kept for these rules and this system. It takes as long as a chart.
    [[nodiscard]] static std::optional<Indices> recall(Preferences& preferences, const Rules& rules,
                                                       const CountingSystem& system);
    void remember(Preferences& preferences) const;

    [[nodiscard]] const Chart& chart() const;
    [[nodiscard]] const CountingSystem& system() const;

    /// The most valuable first.
    [[nodiscard]] std::span<const Index> list() const;

    /// Only the first so many. With none, the play is the chart's and insurance is declined.
    [[nodiscard]] Indices top(int most) const;

    /// For a hand that is not bust. It is legal, and changes only at the counts of the list.
    [[nodiscard]] Action play(const Turn& turn, int up, int count) const;
    [[nodiscard]] bool insures(int count) const;

private:
    struct Shared;

    explicit Indices(std::shared_ptr<const Shared> shared) : shared_(std::move(shared)) {}

    std::shared_ptr<const Shared> shared_;
    int most_ = all_indices;
};

}  // namespace arcade::blackjack
