#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "engine/blackjack/counting/index.hpp"
#include "engine/core/archive.hpp"

namespace arcade::blackjack {

/// More indices than any table has.
inline constexpr int all_indices = std::numeric_limits<int>::max();

/// As many as the best-known list has.
inline constexpr int usual_indices = 18;

/// How many of the most valuable indices: a whole number, or "all".
[[nodiscard]] Result<int> parse_top(std::string_view text);

/// A chart, and where to depart from it by one counting system. Copies are cheap.
class Indices {
public:
    /// Told the share that is done, from 0 to 1, on the calling thread.
    using Progress = std::function<void(double)>;

    /// From curves that were fitted for these rules. It takes as long as a chart.
    Indices(const Rules& rules, const CountingSystem& system, AllCurves curves);

    /// About two seconds of one core. The result does not depend on the threads, and there is none
    /// if it is asked to stop.
    [[nodiscard]] static std::optional<Indices> compute(const Rules& rules,
                                                        const CountingSystem& system,
                                                        const std::stop_token& stop = {},
                                                        int threads = 1,
                                                        const Progress& progress = {});

    /// What `remember` kept for these rules and this system.
    [[nodiscard]] static std::optional<Indices> recall(Preferences& preferences, const Rules& rules,
                                                       const CountingSystem& system);
    void remember(Preferences& preferences) const;

    [[nodiscard]] const CountValues& values() const;
    [[nodiscard]] const Chart& chart() const { return values().chart(); }
    [[nodiscard]] const CountingSystem& system() const { return values().system(); }

    /// The most valuable first.
    [[nodiscard]] std::span<const Index> list() const;

    /// Only the first so many. With none, the play is the chart's and insurance is declined.
    [[nodiscard]] Indices top(int most) const;

    /// Those of the list that are for one cell, or for insurance.
    [[nodiscard]] std::vector<Index> in_cell(const std::optional<Situation>& cell) const;
    /// Those that bear on a hand under 21.
    [[nodiscard]] std::vector<Index> for_hand(const Turn& turn, int up) const;

    /// For a hand that is not bust. It is legal, and changes only at the counts of the list.
    [[nodiscard]] Action play(const Turn& turn, int up, int count) const;
    [[nodiscard]] bool insures(int count) const;

    /// What a legal action gives away on average at that count, against `play`. It is 0 for one
    /// that is better, as a play from beyond the list may be, or too close to call.
    [[nodiscard]] double cost_of(Action action, const Turn& turn, int up, int count) const;

private:
    struct Shared;

    explicit Indices(CountValues values);

    std::shared_ptr<const Shared> shared_;
    int most_ = all_indices;
};

}  // namespace arcade::blackjack
