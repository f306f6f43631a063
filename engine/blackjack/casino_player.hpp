#pragma once

#include <string>

#include "engine/blackjack/casino_move.hpp"
#include "engine/blackjack/event.hpp"
#include "engine/blackjack/ledger.hpp"
#include "engine/blackjack/player_hands.hpp"

namespace arcade::blackjack {

/// One seat's part of a casino table: its chips, its hands, and the record of its play.
class CasinoPlayer {
public:
    enum class Phase {
        betting,    ///< Bet or cash out. The last round's cards, if any, are still on the table.
        insurance,  ///< Take it or decline it.
        playing,    ///< Act on the active hand, which has at least two legal actions.
        waiting,    ///< In a round, while it is another player's turn.
        finished,
    };

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool in_round() const {
        return phase_ != Phase::betting && phase_ != Phase::finished;
    }
    /// Besides the stakes on the table.
    [[nodiscard]] Money chips() const { return chips_; }
    /// What the last round that is over gained, insurance included.
    [[nodiscard]] Money winnings() const { return winnings_; }
    [[nodiscard]] Money insurance_cost() const { return hands_.bet() / 2; }
    [[nodiscard]] const PlayerHands& hands() const { return hands_; }
    /// The dealer's and this player's, in the latest round that they played.
    [[nodiscard]] const EventLog& events() const { return events_; }
    [[nodiscard]] const Ledger& ledger() const { return ledger_; }

    /// Its sums are listed in ledger.hpp; its peak is the best pool. Each round is one result.
    [[nodiscard]] Summary summary() const;
    [[nodiscard]] std::string headline(bool cashed_out) const;

    void buy_in(Money amount);
    /// Stakes the bet on an empty hand, which a CasinoRound then deals to.
    void place_bet(const CasinoMove& move);
    void cash_out();

private:
    friend class CasinoRound;

    void stake(Money amount);
    void end_round(const Rules& rules);

    Phase phase_ = Phase::betting;
    Money chips_;
    Money best_chips_;
    Money chips_before_round_;
    Money insurance_;
    Money winnings_;
    PlayerHands hands_;
    EventLog events_;
    Ledger ledger_;
};

}  // namespace arcade::blackjack
