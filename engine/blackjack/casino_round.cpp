// The course of a round at the casino table, from the bet to the settlement.

#include <algorithm>
#include <utility>

#include "engine/blackjack/casino_game.hpp"

namespace arcade::blackjack {

Status CasinoGame::play(const Move& move) {
    if (Status allowed = check(move); !allowed) {
        return allowed;
    }
    events_.begin_move();
    ledger_.add_move(move, in_round() ? situation() : Situation{},
                     in_round() ? bet() : move.amount);
    switch (move.kind) {
        case Move::Kind::bet:
            deal(move.amount);
            break;
        case Move::Kind::insure:
            insurance_ = insurance_cost();
            stake(insurance_);
            events_.add({.kind = Event::Kind::insured, .amount = insurance_});
            peek();
            break;
        case Move::Kind::decline_insurance:
            peek();
            break;
        case Move::Kind::act:
            act(move.action);
            break;
        case Move::Kind::cash_out:
            phase_ = Phase::finished;
            break;
    }
    return {};
}

void CasinoGame::stake(Money amount) {
    chips_ -= amount;
    ledger_.add_stake(amount);
}

Card CasinoGame::draw() {
    if (shoe_.left() == 0) {
        events_.add({Event::Kind::ran_out});
    }
    return shoe_.draw();
}

void CasinoGame::deal_to_player() {
    const Card card = draw();
    player_.take(card);
    events_.add({Event::Kind::dealt, active(), card, hand().total()});
}

void CasinoGame::deal_to_dealer() {
    const Card card = draw();
    dealer_.add(card);
    events_.add({Event::Kind::dealt, dealer_hand, card, dealer_.total()});
}

void CasinoGame::deal(Money bet) {
    chips_before_round_ = chips_;
    stake(bet);
    insurance_ = {};
    player_ = PlayerHands(bet);
    dealer_ = {};
    events_.begin_round();
    events_.add({.kind = Event::Kind::bet, .hand = 0, .amount = bet});
    deal_to_player();
    deal_to_dealer();
    deal_to_player();
    if (rules().hole_card) {
        dealer_.add(draw());
        events_.add({Event::Kind::dealt_face_down});
    }
    if (up_card().rank == Rank::ace && insurance_cost() > Money{} && insurance_cost() <= chips_) {
        phase_ = Phase::insurance;
    } else {
        peek();
    }
}

void CasinoGame::peek() {
    if (dealer_.natural()) {
        play_dealer();
        settle();
        return;
    }
    if (rules().hole_card && (up_card().rank == Rank::ace || value_of(up_card()) == 10)) {
        events_.add({Event::Kind::peeked});
        settle_insurance();
    }
    phase_ = Phase::playing;
    advance();
}

void CasinoGame::settle_insurance() {
    if (const Money staked = std::exchange(insurance_, {}); staked > Money{}) {
        const Money gain = dealer_.natural() ? staked * 2 : -staked;
        chips_ += staked + gain;
        events_.add({.kind = Event::Kind::insurance_settled, .amount = gain});
    }
}

void CasinoGame::act(Action action) {
    switch (action) {
        case Action::hit:
            deal_to_player();
            break;
        case Action::split:
            stake(bet());
            events_.add({Event::Kind::split, active(), hand()[1], {}, bet()});
            player_.split();
            break;
        case Action::double_down:
            stake(bet());
            events_.add({.kind = Event::Kind::doubled, .hand = active(), .amount = bet()});
            player_.double_down();
            deal_to_player();
            break;
        case Action::surrender:
            player_.surrender();
            break;
        case Action::stand:
            close_hand();
            break;
    }
    advance();
}

/// After the last hand, the dealer plays and the round is settled.
void CasinoGame::close_hand() {
    if (!player_.current().surrendered && !player_.has_blackjack()) {
        events_.add({.kind = hand().total().bust() ? Event::Kind::busted : Event::Kind::stood,
                     .hand = active(),
                     .total = hand().total()});
    }
    if (!player_.next()) {
        play_dealer();
        settle();
    }
}

/// A split hand gets its second card only when its turn comes.
void CasinoGame::advance() {
    while (phase_ == Phase::playing) {
        if (hand().size() == 1) {
            deal_to_player();
        }
        if (player_.has_choice(rules(), chips_)) {
            return;
        }
        close_hand();
    }
}

/// The dealer's second card is always shown, but no more are drawn unless a hand depends on them.
void CasinoGame::play_dealer() {
    if (rules().hole_card) {
        events_.add({Event::Kind::revealed, dealer_hand, dealer_[1], dealer_.total()});
    } else {
        deal_to_dealer();
    }
    settle_insurance();
    while (player_.contested() && rules().dealer_hits(dealer_.total())) {
        deal_to_dealer();
    }
    if (dealer_.total().bust()) {
        events_.add({.kind = Event::Kind::busted, .total = dealer_.total()});
    }
}

void CasinoGame::settle() {
    for (int index = 0; const StakedHand& staked : hands()) {
        const Outcome outcome = player_.outcome(index, dealer_);
        const Money gain = gain_of(outcome, staked.stake, rules().pays);
        chips_ += staked.stake + gain;
        events_.add({Event::Kind::settled, index++, {}, staked.hand.total(), gain, outcome});
    }
    winnings_ = chips_ - chips_before_round_;
    best_chips_ = std::max(best_chips_, chips_);
    ledger_.add_result(winnings_, player_.has_blackjack());
    phase_ = chips_ == Money{} || chips_ < rules().min_bet ? Phase::finished : Phase::betting;
    if (shoe_.end_round() && !finished()) {
        events_.add({Event::Kind::shuffled});
    }
}

}  // namespace arcade::blackjack
