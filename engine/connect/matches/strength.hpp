#pragma once

#include <array>
#include <vector>

#include "engine/connect/level.hpp"
#include "engine/core/random.hpp"
#include "engine/core/standings.hpp"

namespace arcade::connect {

/// Each rung's results, as the player who met it sees them.
using LadderResults = std::array<WinsAndLosses, all_levels.size()>;

/// How likely each rating is, for a player who never changes and has these results. Unlike a
/// person's rating, it does not depend on the order of the games.
class StrengthEstimate {
public:
    explicit StrengthEstimate(const LadderResults& results);

    /// The median.
    [[nodiscard]] int rating() const { return quantile(0.5); }
    /// It lies between these, 19 times in 20.
    [[nodiscard]] std::array<int, 2> range() const { return {quantile(0.025), quantile(0.975)}; }

    /// A rung from which much can be learnt: one of the two on either side of a likely rating.
    [[nodiscard]] Level next_opponent(Random& random) const;

private:
    [[nodiscard]] int quantile(double share) const;

    /// For each whole rating from 0: the weight of all up to it.
    std::vector<double> cumulative_;
};

/// The lead in rating at which that share of the points, between 0 and 1, is expected.
[[nodiscard]] double rating_lead(double share);

}  // namespace arcade::connect
