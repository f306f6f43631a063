#include "engine/dice/hosted/shared_rounds.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace arcade::dice {

void SharedRounds::buy_in(Seat seat) {
    purses_[seat].buy_in(hosted::table_buy_in);
}

void SharedRounds::forfeit(Seat seat, Money amount) {
    purses_.at(seat).buy_in(-std::min(amount, chips(seat)));
}

Status SharedRounds::play(Seat seat, Move bet) {
    if (has_stake(seat)) {
        return Error{"You have made your call. The dice wait for the others."};
    }
    Status allowed = check_bet(bet.bet, purse(seat).pool());
    if (allowed) {
        bets_.emplace(seat, bet);
    }
    return allowed;
}

void SharedRounds::start(std::span<const Seat> seats) {
    constexpr std::size_t rolls_kept = 20;
    rolls_.push_back(throw_dice(random_));
    if (rolls_.size() > rolls_kept) {
        rolls_.pop_front();
    }
    last_round_.clear();
    for (const Seat seat : seats) {
        last_round_.emplace(seat, purses_.at(seat).settle(bets_.at(seat), rolls_.back()));
    }
    bets_.clear();
    ++rounds_settled_;
}

std::string describe_bet(const std::string& name, Move bet) {
    return fmt::format("{} bets {} on {}.", name, to_string(bet.bet), terms_of(bet.call).name);
}

std::string describe_roll(Roll roll) {
    return "The dice show " + sum_in_words(roll) + ".";
}

std::string headline(const AnyTable& table, const std::string& player) {
    const Seat seat = table.seating().seat_for(player);
    if (static_cast<std::size_t>(seat) == table.seating().names().size()) {
        return "Never sat down";
    }
    return table.rounds().purse(seat).headline(!table.seating().is_seated(seat));
}

}  // namespace arcade::dice
