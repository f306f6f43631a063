// The course of a round at the casino table, from the bet to the settlement.

#include <algorithm>

#include "engine/blackjack/casino_game.hpp"

namespace arcade::blackjack {
namespace {

/// Division drops the fractions of a cent, which go to the house.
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

}  // namespace

Status CasinoGame::play(const Move& move) {
    if (Status allowed = check(move); !allowed) {
        return allowed;
    }
    events_.begin_move();
    if (move.note && in_round()) {
        ledger_.add_decision(move, situation_of(hand(), up_card(), allows(Action::split)), bet_);
    }
    switch (move.kind) {
        case Move::Kind::bet:
            ledger_.add_bet(move.amount, move.note);
            deal(move.amount);
            break;
        case Move::Kind::insure:
            chips_ -= insurance_cost();
            events_.add({.kind = Event::Kind::insured, .amount = insurance_cost()});
            peek(insurance_cost());
            break;
        case Move::Kind::decline_insurance:
            peek({});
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

Card CasinoGame::draw() {
    if (shoe_.left() == 0) {
        events_.add({Event::Kind::ran_out});
    }
    return shoe_.draw();
}

void CasinoGame::deal_to(int seat) {
    const Card card = draw();
    Hand& receiver = seat == dealer_seat ? dealer_ : hands_[seat].hand;
    receiver.add(card);
    events_.add({Event::Kind::dealt, seat, card, receiver.total()});
}

void CasinoGame::deal(Money bet) {
    chips_before_round_ = chips_;
    chips_ -= bet;
    bet_ = bet;
    hands_[0] = {.stake = bet};
    hand_count_ = 1;
    active_ = 0;
    dealer_ = {};
    events_.begin_round();
    events_.add({.kind = Event::Kind::bet, .seat = 0, .amount = bet});
    deal_to(0);
    deal_to(dealer_seat);
    deal_to(0);
    dealer_.add(draw());
    events_.add({Event::Kind::dealt_face_down});
    if (up_card().rank == Rank::ace && insurance_cost() > Money{} && insurance_cost() <= chips_) {
        phase_ = Phase::insurance;
    } else {
        peek({});
    }
}

void CasinoGame::peek(Money insurance) {
    const bool dealer_blackjack = dealer_.natural();
    if (dealer_blackjack) {
        play_dealer();
    } else if (up_card().rank == Rank::ace || value_of(up_card()) == 10) {
        events_.add({Event::Kind::peeked});
    }
    if (insurance > Money{}) {
        const Money gain = dealer_blackjack ? insurance * 2 : -insurance;
        chips_ += insurance + gain;
        events_.add({.kind = Event::Kind::insurance_settled, .amount = gain});
    }
    if (dealer_blackjack) {
        settle();
    } else {
        phase_ = Phase::playing;
        advance();
    }
}

void CasinoGame::act(Action action) {
    StakedHand& staked = hands_[active_];
    switch (action) {
        case Action::hit:
            deal_to(active_);
            break;
        case Action::split:
            split();
            break;
        case Action::double_down:
            chips_ -= bet_;
            staked.stake += bet_;
            staked.doubled = true;
            events_.add({.kind = Event::Kind::doubled, .seat = active_, .amount = bet_});
            deal_to(active_);
            break;
        case Action::surrender:
            staked.surrendered = true;
            break;
        case Action::stand:
            close_hand();
            break;
    }
    advance();
}

void CasinoGame::split() {
    const Card kept = hand()[0];
    const Card moved = hand()[1];
    ++hand_count_;
    const auto from_here = std::span(hands_).first(hand_count_).subspan(active_);
    std::ranges::rotate(from_here, from_here.end() - 1);
    from_here[0] = {{kept}, bet_};
    from_here[1] = {{moved}, bet_};
    chips_ -= bet_;
    events_.add({.kind = Event::Kind::split, .seat = active_, .card = moved, .amount = bet_});
}

bool CasinoGame::has_choice() const {
    const StakedHand& staked = hands_[active_];
    return !staked.doubled && !staked.surrendered && hand().total().best() < best_total &&
           (!split_aces() || allows(Action::split));
}

/// After the last hand, the dealer plays and the round is settled.
void CasinoGame::close_hand() {
    if (!hands_[active_].surrendered && !has_blackjack()) {
        events_.add({.kind = hand().total().bust() ? Event::Kind::busted : Event::Kind::stood,
                     .seat = active_,
                     .total = hand().total()});
    }
    if (active_ + 1 < std::ssize(hands())) {
        ++active_;
    } else {
        play_dealer();
        settle();
    }
}

/// A split hand gets its second card only when its turn comes.
void CasinoGame::advance() {
    while (phase_ == Phase::playing) {
        if (hand().size() == 1) {
            deal_to(active_);
        }
        if (has_choice()) {
            return;
        }
        close_hand();
    }
}

/// The hole card is always shown, but nothing is drawn unless a hand depends on it.
void CasinoGame::play_dealer() {
    events_.add({Event::Kind::revealed, dealer_seat, dealer_[1], dealer_.total()});
    const bool contested = !has_blackjack() && std::ranges::any_of(hands(), [](const auto& staked) {
        return !staked.surrendered && !staked.hand.total().bust();
    });
    while (contested && rules().dealer_hits(dealer_.total())) {
        deal_to(dealer_seat);
    }
    if (dealer_.total().bust()) {
        events_.add({.kind = Event::Kind::busted, .total = dealer_.total()});
    }
}

Outcome CasinoGame::outcome_of(const StakedHand& staked) const {
    if (dealer_.natural()) {
        return has_blackjack() ? Outcome::push : Outcome::loss;
    }
    if (has_blackjack()) {
        return Outcome::blackjack;
    }
    return staked.surrendered ? Outcome::surrender
                              : compare(staked.hand.total().best(), dealer_.total());
}

void CasinoGame::settle() {
    int seat = 0;
    for (const StakedHand& staked : hands()) {
        const Outcome outcome = outcome_of(staked);
        const Money gain = gain_of(outcome, staked.stake, rules().pays);
        chips_ += staked.stake + gain;
        events_.add({Event::Kind::settled, seat++, {}, staked.hand.total(), gain, outcome});
    }
    winnings_ = chips_ - chips_before_round_;
    best_chips_ = std::max(best_chips_, chips_);
    ledger_.add_result(winnings_, has_blackjack());
    phase_ = chips_ == Money{} ? Phase::finished : Phase::betting;
    if (shoe_.end_round() && !finished()) {
        events_.add({Event::Kind::shuffled});
    }
}

}  // namespace arcade::blackjack
