#pragma once

#include <cmath>
#include <map>

namespace arcade::test {

/// Whether these counts could come from that many equally likely outcomes: all were seen, and
/// Pearson's chi-squared is within five standard deviations of its mean.
template <class Outcome>
bool looks_uniform(const std::map<Outcome, int>& counts, int outcomes) {
    double draws = 0;
    for (const auto& [outcome, count] : counts) {
        draws += count;
    }
    const double expected = draws / outcomes;
    double chi_squared = 0;
    for (const auto& [outcome, count] : counts) {
        chi_squared += (count - expected) * (count - expected) / expected;
    }
    const double freedom = outcomes - 1;
    return std::ssize(counts) == outcomes && chi_squared < freedom + 5 * std::sqrt(2 * freedom);
}

}  // namespace arcade::test
