#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/blackjack/casino_dealer.hpp"
#include "engine/blackjack/casino_player.hpp"

namespace arcade::blackjack {

/// A casino table as one player sees it, alone or in company. The coach and the narration work
/// from this, so they cannot know the hole card.
class SeatView {
public:
    using Phase = CasinoPlayer::Phase;

    SeatView(CasinoDealer dealer, CasinoPlayer player)
        : dealer_(std::move(dealer)), player_(std::move(player)) {}

    [[nodiscard]] const Rules& rules() const { return dealer_.rules(); }
    [[nodiscard]] Phase phase() const { return player_.phase(); }
    [[nodiscard]] bool finished() const { return phase() == Phase::finished; }
    [[nodiscard]] bool in_round() const { return player_.in_round(); }
    [[nodiscard]] const EventLog& events() const { return player_.events(); }
    [[nodiscard]] const Ledger& ledger() const { return player_.ledger(); }

    /// What the player has besides the stakes on the table.
    [[nodiscard]] Money chips() const { return player_.chips(); }
    /// The opening bet of this round or the last. Nothing before the first.
    [[nodiscard]] Money bet() const { return player_.hands().bet(); }
    [[nodiscard]] Money insurance_cost() const { return player_.insurance_cost(); }
    /// What the last round that is over gained, insurance included.
    [[nodiscard]] Money winnings() const { return player_.winnings(); }

    [[nodiscard]] std::span<const StakedHand> hands() const { return player_.hands().all(); }
    /// The index of the hand in play.
    [[nodiscard]] int active() const { return player_.hands().active(); }
    [[nodiscard]] const Hand& hand() const { return player_.hands().current().hand; }
    [[nodiscard]] Turn turn() const { return player_.hands().turn(chips()); }
    [[nodiscard]] Situation situation() const {
        return situation_of(rules(), turn(), value_of(up_card()));
    }
    [[nodiscard]] Card up_card() const { return dealer_.up_card(); }
    /// The dealer's face-up cards: one, until the round is over.
    [[nodiscard]] Hand dealer() const { return dealer_.face_up(); }
    [[nodiscard]] int cards_face_down() const { return dealer_.cards_face_down(); }

    [[nodiscard]] bool allows(Action action) const { return obstacle(action).empty(); }
    /// Why the active hand cannot do this, as a sentence; empty if it can.
    [[nodiscard]] std::string_view obstacle(Action action) const;

    /// Every card that has been face up since the shuffle, those on the table included.
    [[nodiscard]] std::vector<Card> seen() const { return dealer_.seen(); }
    [[nodiscard]] std::span<const Card> discards() const { return dealer_.discards(); }
    [[nodiscard]] int shoe_size() const { return dealer_.shoe_size(); }
    [[nodiscard]] int cards_left() const { return dealer_.cards_left(); }
    [[nodiscard]] Tray tray() const { return dealer_.tray(); }

protected:
    [[nodiscard]] const CasinoPlayer& player() const { return player_; }
    [[nodiscard]] CasinoPlayer& player() { return player_; }
    [[nodiscard]] CasinoDealer& house() { return dealer_; }

private:
    CasinoDealer dealer_;
    CasinoPlayer player_;
};

/// Whether the rules let that player make the move now.
Status check_move(const Rules& rules, const CasinoPlayer& player, const CasinoMove& move);

}  // namespace arcade::blackjack
