#include "engine/connect/matches/strength.hpp"

#include <algorithm>
#include <cmath>

#include "engine/connect/opponent.hpp"

namespace arcade::connect {
namespace {

constexpr int highest_rating = 4000;
/// Before any game. It is so wide that it matters only to a player who wins all or loses all.
constexpr Rating first_guess{.value = 1500, .deviation = 600};

double log_likelihood(int rating, const LadderResults& results) {
    double sum = -std::pow((rating - first_guess.value) / first_guess.deviation, 2) / 2;
    for (const Level level : all_levels) {
        const WinsAndLosses& against = results[static_cast<int>(level)];
        const double expected =
            expected_score({.value = static_cast<double>(rating)},
                           {.value = opponent_at(level).rating().value, .deviation = 0});
        sum += against.points() * std::log(expected) +
               (against.games() - against.points()) * std::log1p(-expected);
    }
    return sum;
}

}  // namespace

StrengthEstimate::StrengthEstimate(const LadderResults& results) {
    for (int rating = 0; rating <= highest_rating; ++rating) {
        cumulative_.push_back(log_likelihood(rating, results));
    }
    const double peak = std::ranges::max(cumulative_);
    double total = 0;
    for (double& weight : cumulative_) {
        total += std::exp(weight - peak);
        weight = total;
    }
}

int StrengthEstimate::quantile(double share) const {
    return static_cast<int>(std::ranges::lower_bound(cumulative_, share * cumulative_.back()) -
                            cumulative_.begin());
}

Level StrengthEstimate::next_opponent(Random& random) const {
    const int likely = quantile((random.below(1000) + 0.5) / 1000);
    const auto weaker = static_cast<int>(std::ranges::count_if(
        all_levels, [&](Level level) { return opponent_at(level).strength < likely; }));
    return all_levels[std::clamp<int>(weaker - random.below(2), 0, all_levels.size() - 1)];
}

double rating_lead(double share) {
    return 400 * std::log10(share / (1 - share));
}

}  // namespace arcade::connect
