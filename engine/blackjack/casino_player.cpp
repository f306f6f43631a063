#include "engine/blackjack/casino_player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

Summary CasinoPlayer::summary() const {
    return {.finished = phase_ == Phase::finished,
            .assisted = ledger_.assisted(),
            .results = ledger_.results(),
            .sums = ledger_.sums(),
            .peaks = peaks_of(best_chips_)};
}

std::string CasinoPlayer::headline(bool cashed_out) const {
    const std::string rounds = counted(ledger_.rounds(), "round");
    if (phase_ == Phase::finished && chips_ == Money{}) {
        return "Broke after " + rounds;
    }
    return fmt::format("{} {} after {}", cashed_out ? "Cashed out" : "Chips",
                       to_string(in_round() ? chips_before_round_ : chips_), rounds);
}

void CasinoPlayer::buy_in(Money amount) {
    chips_ += amount;
    best_chips_ = std::max(best_chips_, chips_);
    phase_ = Phase::betting;
}

void CasinoPlayer::place_bet(const CasinoMove& move) {
    ledger_.add_move(move, {}, move.amount);
    chips_before_round_ = chips_;
    stake(move.amount);
    hands_ = PlayerHands(move.amount);
    events_.begin_round();
    phase_ = Phase::waiting;
}

void CasinoPlayer::cash_out() {
    events_.begin_move();
    phase_ = Phase::finished;
}

void CasinoPlayer::stake(Money amount) {
    chips_ -= amount;
    ledger_.add_stake(amount);
}

void CasinoPlayer::end_round(const Rules& rules) {
    winnings_ = chips_ - chips_before_round_;
    best_chips_ = std::max(best_chips_, chips_);
    ledger_.add_result(winnings_, hands_.has_blackjack());
    phase_ = chips_ == Money{} || chips_ < rules.min_bet ? Phase::finished : Phase::betting;
}

}  // namespace arcade::blackjack
