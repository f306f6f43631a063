#include "engine/dice/purse.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::dice {

void Purse::buy_in(Money amount) {
    pool_ += amount;
    bought_ += amount;
    best_pool_ = std::max(best_pool_, pool_);
}

Round Purse::settle(Move wager, Roll roll) {
    const Money gain = winnings(wager.call, wager.bet, roll);
    pool_ += gain;
    ++(gain > Money{} ? results_.wins : results_.losses);
    stakes_[static_cast<int>(wager.call)] += wager.bet;
    best_pool_ = std::max(best_pool_, pool_);
    return {wager, roll, gain, pool_};
}

std::string Purse::headline(bool cashed_out) const {
    const std::string rolls = counted(results_.total(), "roll");
    if (pool_ == Money{}) {
        return "Broke after " + rolls;
    }
    return fmt::format("{} {} after {}", cashed_out ? "Cashed out" : "Pool", to_string(pool_),
                       rolls);
}

Summary Purse::summary() const {
    Takings takings{.won = pool_ - bought_};
    // Divided last, so that fractions of a cent are not lost on every bet.
    for (const Call call : all_calls) {
        takings.staked += stakes_[static_cast<int>(call)];
        takings.expected += winnings_over_all_rolls(call, stakes_[static_cast<int>(call)]);
    }
    takings.expected = takings.expected / possible_rolls;
    Summary summary{.results = results_, .sums = takings.sums(), .peaks = peaks_of(best_pool_)};
    summary.sums["rolls"] = results_.total();
    return summary;
}

}  // namespace arcade::dice
