#include "engine/blackjack/player_hands.hpp"

#include <algorithm>

namespace arcade::blackjack {

Money gain_of(Outcome outcome, Money stake, Payout pays) {
    switch (outcome) {
        case Outcome::blackjack:
            return stake * pays.to / pays.per;
        case Outcome::win:
            return stake;
        case Outcome::push:
            return {};
        case Outcome::surrender:
            return stake / 2 - stake;
        case Outcome::loss:
        case Outcome::bust:
            break;
    }
    return -stake;
}

Turn PlayerHands::turn(Money chips) const {
    const auto spare_bets = std::min<std::int64_t>(chips.cents() / bet_.cents(), 2 * most_hands);
    return Turn::of(current().hand, static_cast<int>(count_), static_cast<int>(spare_bets));
}

bool PlayerHands::has_choice(const Rules& rules, Money chips) const {
    return !current().doubled && !current().surrendered &&
           blackjack::has_choice(rules, turn(chips));
}

bool PlayerHands::contested() const {
    return !has_blackjack() && std::ranges::any_of(all(), [](const StakedHand& staked) {
        return !staked.surrendered && !staked.hand.total().bust();
    });
}

Outcome PlayerHands::outcome(int index, const Hand& dealer) const {
    if (dealer.natural()) {
        return has_blackjack() ? Outcome::push : Outcome::loss;
    }
    if (has_blackjack()) {
        return Outcome::blackjack;
    }
    return hands_[index].surrendered ? Outcome::surrender
                                     : compare(hands_[index].hand.total().best(), dealer.total());
}

void PlayerHands::double_down() {
    hands_[active_].stake += bet_;
    hands_[active_].doubled = true;
}

void PlayerHands::split() {
    const Hand pair = current().hand;
    const auto from_here = std::span(hands_).first(++count_).subspan(active_);
    std::ranges::rotate(from_here, from_here.end() - 1);
    from_here[0] = {{pair[0]}, bet_};
    from_here[1] = {{pair[1]}, bet_};
}

bool PlayerHands::next() {
    const bool more = active_ + 1 < std::ssize(all());
    active_ += more ? 1 : 0;
    return more;
}

}  // namespace arcade::blackjack
