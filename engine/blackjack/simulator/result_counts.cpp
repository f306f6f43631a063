#include "engine/blackjack/simulator/result_counts.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "engine/blackjack/player_hands.hpp"

namespace arcade::blackjack {

Money RoundResult::gain(Money bet, Payout pays) const {
    const std::array<Money, 3> from_insurance{Money{}, -(bet / 2), bet / 2 * 2};
    const Money special =
        gain_of(bets == blackjack ? Outcome::blackjack : Outcome::surrender, bet, pays);
    return (bets > most_bets ? special : bet * bets) + from_insurance[static_cast<int>(insurance)];
}

ResultCounts& ResultCounts::operator+=(const ResultCounts& more) {
    std::ranges::transform(cells_, more.cells_, cells_.begin(), std::plus{});
    return *this;
}

Winnings ResultCounts::winnings(int count, Money bet) const {
    using enum RoundResult::Insurance;
    Winnings sum;
    for (const RoundResult::Insurance insurance : {none, lost, won}) {
        for (int bets = -RoundResult::most_bets; bets <= RoundResult::surrender; ++bets) {
            const RoundResult result{bets, insurance};
            const std::int64_t rounds = cells_.at(cell_of(count - counts_.lowest, result));
            const auto times = static_cast<double>(rounds);
            const double gain = in_dollars(result.gain(bet, pays_));
            sum += {rounds, times * in_dollars(bet), times * gain, times * gain * gain};
        }
    }
    return sum;
}

}  // namespace arcade::blackjack
