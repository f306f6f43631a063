#pragma once

#include <cstdint>
#include <vector>

#include "engine/blackjack/counting/system.hpp"
#include "engine/blackjack/rules.hpp"
#include "engine/blackjack/simulator/winnings.hpp"

namespace arcade::blackjack {

/// How a round ended, whatever was bet.
struct RoundResult {
    /// Beyond the whole bets that four doubled hands can win or lose.
    static constexpr int most_bets = 2 * most_hands;
    static constexpr int blackjack = most_bets + 1;
    static constexpr int surrender = most_bets + 2;

    enum class Insurance { none, lost, won };

    /// The whole bets gained, or `blackjack` or `surrender`.
    int bets = 0;
    Insurance insurance = Insurance::none;

    [[nodiscard]] Money gain(Money bet, Payout pays) const;
};

/// How many rounds ended in each way, by the count before the deal. That tells what any bets would
/// have won. Whole numbers add up to the same in any order, so threads cannot change a result.
class ResultCounts {
public:
    ResultCounts(CountRange counts, Payout pays)
        : counts_(counts),
          pays_(pays),
          cells_((counts.highest - counts.lowest + 1) * kinds_of_insurance * kinds_of_gain) {}

    /// The lowest and the highest take in those beyond them.
    [[nodiscard]] CountRange counts() const { return counts_; }

    /// Where a result is counted. The rows are from the lowest count.
    [[nodiscard]] static std::uint32_t cell_of(std::size_t row, RoundResult result) {
        const std::size_t group =
            row * kinds_of_insurance + static_cast<unsigned>(result.insurance);
        return static_cast<std::uint32_t>(group * kinds_of_gain) +
               static_cast<std::uint32_t>(result.bets + RoundResult::most_bets);
    }
    void add(std::uint32_t cell) { ++cells_[cell]; }
    /// Of the same table.
    ResultCounts& operator+=(const ResultCounts& more);

    /// Of the rounds at one of the counts, with that bet on each.
    [[nodiscard]] Winnings winnings(int count, Money bet) const;

private:
    static constexpr std::size_t kinds_of_gain =
        RoundResult::most_bets + RoundResult::surrender + 1;
    static constexpr std::size_t kinds_of_insurance = 3;

    CountRange counts_;
    Payout pays_;
    std::vector<std::int64_t> cells_;
};

}  // namespace arcade::blackjack
