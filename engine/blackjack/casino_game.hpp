#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/blackjack/casino_move.hpp"
#include "engine/blackjack/event.hpp"
#include "engine/blackjack/ledger.hpp"
#include "engine/blackjack/player_hands.hpp"
#include "engine/blackjack/rule_table.hpp"
#include "engine/blackjack/shoe.hpp"
#include "engine/blackjack/table.hpp"

namespace arcade::blackjack {

struct CasinoOptions {
    Money pool = default_pool;
    Rules rules;

    bool operator==(const CasinoOptions&) const = default;
};

/// A sitting at the casino table, from buying in to cashing out or going broke.
class CasinoGame {
public:
    using Options = CasinoOptions;
    using Move = CasinoMove;
    static constexpr std::string_view kind = game_kind;

    enum class Phase {
        betting,    ///< Bet or cash out. The last round's cards, if any, are still on the table.
        insurance,  ///< Take it or decline it.
        playing,    ///< Act on the active hand, which has at least two legal actions.
        finished,
    };

    CasinoGame(const Options& options, Seed seed);

    /// Cards are dealt to the player, the dealer, the player, and any hole card.
    void stack(std::span<const Card> cards) { shoe_.stack(cards); }

    /// Makes the move and everything that follows from it, up to the player's next choice.
    Status play(const Move& move);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const Rules& rules() const { return options_.rules; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool finished() const { return phase_ == Phase::finished; }
    [[nodiscard]] bool broke() const { return finished() && chips_ == Money{}; }
    /// The sitting ended with chips that do not cover the table's least bet.
    [[nodiscard]] bool below_minimum() const {
        return finished() && !broke() && chips_ < rules().min_bet;
    }
    [[nodiscard]] bool in_round() const { return phase_ != Phase::betting && !finished(); }
    [[nodiscard]] const EventLog& events() const { return events_; }
    [[nodiscard]] const Ledger& ledger() const { return ledger_; }

    /// What the player has besides the stakes on the table.
    [[nodiscard]] Money chips() const { return chips_; }
    /// The opening bet of this round or the last. Nothing before the first.
    [[nodiscard]] Money bet() const { return player_.bet(); }
    [[nodiscard]] Money insurance_cost() const { return bet() / 2; }
    /// What the last round that is over gained, insurance included.
    [[nodiscard]] Money winnings() const { return winnings_; }

    [[nodiscard]] std::span<const StakedHand> hands() const { return player_.all(); }
    /// The index of the hand in play.
    [[nodiscard]] int active() const { return player_.active(); }
    [[nodiscard]] const Hand& hand() const { return player_.current().hand; }
    [[nodiscard]] Turn turn() const { return player_.turn(chips_); }
    [[nodiscard]] Situation situation() const {
        return situation_of(rules(), turn(), value_of(up_card()));
    }
    [[nodiscard]] Card up_card() const { return dealer_[0]; }
    /// The dealer's face-up cards: one, until the round is over.
    [[nodiscard]] Hand dealer() const { return in_round() ? Hand{up_card()} : dealer_; }

    [[nodiscard]] int cards_face_down() const { return in_round() && rules().hole_card ? 1 : 0; }

    [[nodiscard]] bool allows(Action action) const { return obstacle(action).empty(); }
    /// Why the active hand cannot do this, as a sentence; empty if it can.
    [[nodiscard]] std::string_view obstacle(Action action) const;
    [[nodiscard]] std::vector<Action> legal_actions() const;

    /// Every card that has been face up since the shuffle, those on the table included.
    [[nodiscard]] std::vector<Card> seen() const;
    [[nodiscard]] int shoe_size() const { return shoe_.size(); }
    [[nodiscard]] int cards_left() const { return shoe_.left(); }
    [[nodiscard]] Tray tray() const { return {shoe_size() - cards_left(), rules().decks}; }

    /// Its sums are listed in ledger.hpp; its peak is the best pool. Each round is one result.
    [[nodiscard]] Summary summary() const;
    [[nodiscard]] std::string headline() const;

    [[nodiscard]] static Fields encode(const Options& options);
    [[nodiscard]] static std::string encode(const Move& move) { return to_word(move); }
    [[nodiscard]] static Result<Options> decode_options(const Fields& fields);
    [[nodiscard]] static Result<Move> decode_move(std::string_view word) {
        return parse_casino_move(word);
    }

private:
    Status check(const Move& move) const;

    Card draw();
    void deal_to_player();
    void deal_to_dealer();
    void deal(Money bet);
    void stake(Money amount);
    void peek();
    void settle_insurance();
    void act(Action action);
    void close_hand();
    void advance();
    void play_dealer();
    void settle();

    Options options_;
    Shoe shoe_;
    Phase phase_ = Phase::betting;
    Money chips_;
    Money best_chips_;
    Money chips_before_round_;
    Money insurance_;
    Money winnings_;
    PlayerHands player_;
    Hand dealer_;
    EventLog events_;
    Ledger ledger_;
};

}  // namespace arcade::blackjack
