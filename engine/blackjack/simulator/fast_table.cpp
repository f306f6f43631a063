#include "engine/blackjack/simulator/fast_table.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "engine/blackjack/player_hands.hpp"

namespace arcade::blackjack {
namespace {

/// Above any total, so that it beats them all.
constexpr int blackjack_total = 100;

/// A bust dealer has a total of 0.
int bets_gained(int player, int bets, int dealer) {
    const int lead = player > best_total ? -1 : player - dealer;
    return bets * (static_cast<int>(lead > 0) - static_cast<int>(lead < 0));
}

bool makes_blackjack(int first, int second) {
    // A bit for each value, so that no branch depends on a single card.
    return ((1U << first) | (1U << second)) == ((1U << 1) | (1U << 10));
}

}  // namespace

Money RoundResult::gain(Money bet, Payout pays) const {
    const std::array<Money, 3> from_insurance{Money{}, bet / 2 * 2, -(bet / 2)};
    const Money special =
        gain_of(bets == blackjack ? Outcome::blackjack : Outcome::surrender, bet, pays);
    return (bets > most_bets ? special : bet * bets) + from_insurance[static_cast<int>(insurance)];
}

ResultCounts& ResultCounts::operator+=(const ResultCounts& more) {
    std::ranges::transform(counts_, more.counts_, counts_.begin(), std::plus{});
    return *this;
}

FastTable::FastTable(const PlayLookup& plays, Seed seed)
    : plays_(&plays),
      random_(seed),
      size_(plays.rules().decks * cards_in_deck),
      cut_(size_ * plays.rules().penetration / 100) {
    for (int card = 0; card < size_; ++card) {
        values_[card] = static_cast<std::int16_t>(value_of(all_ranks[card % all_ranks.size()]));
    }
    shuffle_up_to(cut_);
}

/// Every card up to the cut card will be dealt, so picking them all in one loop uses the same
/// random numbers as Shoe, and keeps their latency out of the play.
void FastTable::shuffle_up_to(int end) {
    Random random = random_;
    int running = running_[shuffled_];
    for (int card = shuffled_, size = size_; card < end; ++card) {
        const int picked = card + random.below(size - card);
        const std::int16_t value = values_[picked];
        values_[picked] = values_[card];
        values_[card] = value;
        running += hi_lo_tag(value);
        running_[card + 1] = static_cast<std::int16_t>(running);
    }
    random_ = random;
    shuffled_ = end;
}

[[gnu::noinline]] void FastTable::shuffle_one_more() {
    if (dealt_ == size_) {
        std::rotate(values_.begin(), values_.begin() + discards_, values_.begin() + size_);
        shuffled_ = dealt_ -= std::exchange(discards_, 0);
        for (int card = 0; card < dealt_; ++card) {
            running_[card + 1] =
                static_cast<std::int16_t>(running_[card] + hi_lo_tag(values_[card]));
        }
    }
    shuffle_up_to(dealt_ + 1);
}

int FastTable::draw() {
    if (dealt_ == shuffled_) [[unlikely]] {
        shuffle_one_more();
    }
    return values_[dealt_++];
}

FastTable::PlayedHand FastTable::play_hand(Action action, PackedTotal total, int up) {
    if (action == Action::double_down) {
        return {plays_->best(total.plus(draw())), 2};
    }
    while (action == Action::hit) {
        total = total.plus(draw());
        action = plays_->later(up, total).at(count());
    }
    return {plays_->best(total), 1};
}

/// `hole` is 0 where there is no hole card. Unless contested, only a blackjack means anything.
int FastTable::dealer_total(int up, int hole, bool contested) {
    const int second = hole == 0 ? draw() : hole;
    dealer_blackjack_ = makes_blackjack(up, second);
    PackedTotal total = PackedTotal{}.plus(up).plus(second);
    while (contested && plays_->dealer_result(total) == PlayLookup::dealer_draws) {
        total = total.plus(draw());
    }
    return dealer_blackjack_ ? blackjack_total : plays_->dealer_result(total);
}

int FastTable::play_split(int value, int up, int hole) {
    std::array<PlayedHand, most_hands> played;
    int hands = 2;
    bool contested = false;
    for (int done = 0; done < hands;) {
        const int second = draw();
        const Action action = plays_->opening(hands, up, value, second).at(count());
        if (action == Action::split) {
            ++hands;
        } else {
            played[done] = play_hand(action, PackedTotal{}.plus(value).plus(second), up);
            contested = played[done++].total <= best_total || contested;
        }
    }
    const int dealer = dealer_total(up, hole, contested);
    int bets = 0;
    for (const PlayedHand& hand : std::span(played).first(hands)) {
        bets += bets_gained(hand.total, hand.bets, dealer);
    }
    return bets;
}

RoundResult FastTable::deal_and_play() {
    const int first = draw();
    const int up = draw();
    const int second = draw();
    const int hole = plays_->rules().hole_card ? draw() : 0;
    hole_tag_ = hi_lo_tag(hole);
    cards_face_down_ = hole == 0 ? 0 : 1;
    const bool insured = up == 1 && plays_->insures(count());

    int bets = 0;
    const bool blackjack = makes_blackjack(first, second);
    const Action action = plays_->opening(1, up, first, second).at(count());
    if (blackjack || makes_blackjack(up, hole) || action == Action::surrender) {
        dealer_total(up, hole, false);
        const int unopposed = blackjack ? RoundResult::blackjack : RoundResult::surrender;
        bets = dealer_blackjack_ ? static_cast<int>(blackjack) - 1 : unopposed;
    } else if (action == Action::split) {
        bets = play_split(first, up, hole);
    } else {
        const PlayedHand hand = play_hand(action, PackedTotal{}.plus(first).plus(second), up);
        bets = bets_gained(hand.total, hand.bets, dealer_total(up, hole, hand.total <= best_total));
    }
    using enum RoundResult::Insurance;
    const RoundResult::Insurance insurance = dealer_blackjack_ ? won : lost;
    return {bets, insured ? insurance : none};
}

RoundResult FastTable::play_round() {
    const RoundResult result = deal_and_play();
    hole_tag_ = cards_face_down_ = 0;
    if (dealt_ >= cut_) {
        dealt_ = shuffled_ = 0;
        shuffle_up_to(cut_);
    }
    discards_ = dealt_;
    return result;
}

[[gnu::flatten]] void FastTable::play_rounds(int rounds, ResultCounts& counts) {
    for (int round = 0; round < rounds; ++round) {
        const int before = true_count();
        ++counts.at(before, play_round());
    }
}

}  // namespace arcade::blackjack
