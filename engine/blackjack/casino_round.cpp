#include "engine/blackjack/casino_round.hpp"

#include <algorithm>
#include <utility>

namespace arcade::blackjack {

void CasinoRound::deal() {
    dealer_.hand_ = {};
    dealer_.in_round_ = true;
    for (int index = 0; index < count(); ++index) {
        record(index,
               {.kind = Event::Kind::bet, .hand = 0, .amount = players_[index]->hands_.bet()});
    }
    for (int index = 0; index < count(); ++index) {
        deal_to_player(index);
    }
    deal_to_dealer();
    for (int index = 0; index < count(); ++index) {
        deal_to_player(index);
    }
    if (rules().hole_card) {
        dealer_.hand_.add(draw());
        dealer_.cards_after_hole_ = 0;
        record({}, {Event::Kind::dealt_face_down});
    }
    offer_insurance(0);
}

void CasinoRound::decide(int index, const CasinoMove& move) {
    for (CasinoPlayer* each : players_) {
        each->events_.begin_move();
    }
    CasinoPlayer& player = *players_[index];
    const Turn turn = player.hands_.turn(player.chips_);
    player.ledger_.add_move(move, situation_of(rules(), turn, value_of(dealer_.up_card())),
                            player.hands_.bet());
    player.phase_ = CasinoPlayer::Phase::waiting;
    if (move.kind == CasinoMove::Kind::act) {
        act(index, move.action);
        return;
    }
    if (move.kind == CasinoMove::Kind::insure) {
        player.insurance_ = player.insurance_cost();
        player.stake(player.insurance_);
        record(index, {.kind = Event::Kind::insured, .amount = player.insurance_});
    }
    offer_insurance(index + 1);
}

void CasinoRound::record(std::optional<int> index, const Event& event) {
    for (CasinoPlayer* player : index ? players_.subspan(*index, 1) : players_) {
        player->events_.add(event);
    }
    if (log_ != nullptr) {
        log_->push_back({index, event});
    }
}

Card CasinoRound::draw() {
    if (dealer_.shoe_.left() == 0) {
        record({}, {dealer_.discards().empty() ? Event::Kind::new_deck : Event::Kind::ran_out});
    }
    ++dealer_.cards_after_hole_;
    return dealer_.shoe_.draw();
}

void CasinoRound::deal_to_player(int index) {
    const Card card = draw();
    PlayerHands& hands = players_[index]->hands_;
    hands.take(card);
    record(index, {Event::Kind::dealt, hands.active(), card, hands.current().hand.total()});
}

void CasinoRound::deal_to_dealer() {
    const Card card = draw();
    dealer_.hand_.add(card);
    record({}, {Event::Kind::dealt, dealer_hand, card, dealer_.hand_.total()});
}

void CasinoRound::offer_insurance(int first) {
    for (CasinoPlayer* player : players_.subspan(first)) {
        const Money cost = player->insurance_cost();
        if (dealer_.up_card().rank == Rank::ace && cost > Money{} && cost <= player->chips_) {
            player->phase_ = CasinoPlayer::Phase::insurance;
            return;
        }
    }
    peek();
}

void CasinoRound::peek() {
    if (dealer_.hand_.natural()) {
        play_dealer();
        settle();
        return;
    }
    const Card up = dealer_.up_card();
    if (rules().hole_card && (up.rank == Rank::ace || value_of(up) == 10)) {
        record({}, {Event::Kind::peeked});
        settle_insurance();
    }
    advance(0);
}

void CasinoRound::settle_insurance() {
    for (int index = 0; index < count(); ++index) {
        CasinoPlayer& player = *players_[index];
        if (const Money staked = std::exchange(player.insurance_, {}); staked > Money{}) {
            const Money gain = dealer_.hand_.natural() ? staked * 2 : -staked;
            player.chips_ += staked + gain;
            record(index, {.kind = Event::Kind::insurance_settled, .amount = gain});
        }
    }
}

void CasinoRound::act(int index, Action action) {
    CasinoPlayer& player = *players_[index];
    PlayerHands& hands = player.hands_;
    bool has_more = true;
    switch (action) {
        case Action::hit:
            deal_to_player(index);
            break;
        case Action::split:
            player.stake(hands.bet());
            record(index,
                   {Event::Kind::split, hands.active(), hands.current().hand[1], {}, hands.bet()});
            hands.split();
            break;
        case Action::double_down:
            player.stake(hands.bet());
            record(index,
                   {.kind = Event::Kind::doubled, .hand = hands.active(), .amount = hands.bet()});
            hands.double_down();
            deal_to_player(index);
            break;
        case Action::surrender:
            hands.surrender();
            break;
        case Action::stand:
            has_more = close_hand(index);
            break;
    }
    advance(has_more ? index : index + 1);
}

/// False if it was the player's last.
bool CasinoRound::close_hand(int index) {
    PlayerHands& hands = players_[index]->hands_;
    if (!hands.current().surrendered && !hands.has_blackjack()) {
        const Total total = hands.current().hand.total();
        record(index, {.kind = total.bust() ? Event::Kind::busted : Event::Kind::stood,
                       .hand = hands.active(),
                       .total = total});
    }
    return hands.next();
}

/// A split hand gets its second card only when its turn comes. After the last player's last hand,
/// the dealer plays and the round is settled.
void CasinoRound::advance(int first) {
    for (int index = first; index < count();) {
        CasinoPlayer& player = *players_[index];
        if (player.hands_.current().hand.size() == 1) {
            deal_to_player(index);
        }
        if (player.hands_.has_choice(rules(), player.chips_)) {
            player.phase_ = CasinoPlayer::Phase::playing;
            return;
        }
        index += close_hand(index) ? 0 : 1;
    }
    play_dealer();
    settle();
}

/// The dealer's second card is always shown, but no more are drawn unless a hand depends on them.
void CasinoRound::play_dealer() {
    const Hand& hand = dealer_.hand_;
    if (rules().hole_card) {
        record({}, {Event::Kind::revealed, dealer_hand, hand[1], hand.total()});
    } else {
        deal_to_dealer();
    }
    settle_insurance();
    const bool contested = std::ranges::any_of(
        players_, [](const CasinoPlayer* player) { return player->hands().contested(); });
    while (contested && rules().dealer_hits(hand.total())) {
        deal_to_dealer();
    }
    if (hand.total().bust()) {
        record({}, {.kind = Event::Kind::busted, .total = hand.total()});
    }
}

void CasinoRound::settle() {
    bool anyone_left = false;
    for (int index = 0; index < count(); ++index) {
        CasinoPlayer& player = *players_[index];
        for (int hand = 0; const StakedHand& staked : player.hands_.all()) {
            const Outcome outcome = player.hands_.outcome(hand, dealer_.hand_);
            const Money gain = gain_of(outcome, staked.stake, rules().pays);
            player.chips_ += staked.stake + gain;
            record(index, {Event::Kind::settled, hand++, {}, staked.hand.total(), gain, outcome});
        }
        player.end_round(rules());
        anyone_left = anyone_left || player.phase_ == CasinoPlayer::Phase::betting;
    }
    dealer_.in_round_ = false;
    // Where there is a log, somebody who sat the round out may be counting.
    if (dealer_.shoe_.end_round() && (anyone_left || log_ != nullptr)) {
        record({}, {Event::Kind::shuffled});
    }
}

}  // namespace arcade::blackjack
