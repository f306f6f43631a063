#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/blackjack/hand.hpp"
#include "engine/core/money.hpp"

namespace arcade::blackjack {

/// How one of the player's hands ended.
enum class Outcome : std::uint8_t { blackjack, win, push, loss, bust, surrender };

/// The outcome of a total against the dealer's, blackjacks apart. The player busts first.
[[nodiscard]] constexpr Outcome compare(int player, Total dealer) {
    if (player > best_total) {
        return Outcome::bust;
    }
    if (dealer.bust() || player > dealer.best()) {
        return Outcome::win;
    }
    return player == dealer.best() ? Outcome::push : Outcome::loss;
}

/// Indices from 0 are the player's hands, from the left.
inline constexpr int dealer_hand = -1;

/// One thing that the player saw happen. A card that lies face down is never named.
struct Event {
    enum class Kind : std::uint8_t {
        bet,                ///< `amount` was staked on the first hand.
        dealt,              ///< `card` went face up to `hand`, whose cards now show `total`.
        dealt_face_down,    ///< The dealer took a card.
        revealed,           ///< The dealer's first face-down card is `card`; `total` now shows.
        insured,            ///< For `amount`.
        peeked,             ///< The dealer looked, and has no blackjack.
        insurance_settled,  ///< It gained `amount`, or lost if that is negative.
        stood,              ///< `hand` takes no more cards, by choice or by rule, at `total`.
        doubled,            ///< `amount` more was staked on `hand`.
        split,              ///< `hand`'s second `card` began the next hand, for `amount` more.
        busted,             ///< `hand`, which may be the dealer's, passed 21 with `total`.
        settled,            ///< `hand` has its `outcome` at `total`, and gained `amount`.
        ran_out,            ///< The discards were shuffled back in the middle of the round.
        new_deck,           ///< Every card was on the table, so another deck was opened.
        shuffled,           ///< The cut card was reached: the next round has a full shoe.
    };

    Kind kind = Kind::bet;
    int hand = dealer_hand;
    Card card;
    Total total;
    Money amount;
    Outcome outcome = Outcome::push;

    bool operator==(const Event&) const = default;
};

/// What has happened in one round, in order.
class EventLog {
public:
    void begin_round() {
        events_.clear();
        latest_ = 0;
    }
    void begin_move() { latest_ = events_.size(); }
    void add(const Event& event) { events_.push_back(event); }

    [[nodiscard]] std::span<const Event> all() const { return events_; }
    /// Those that the last move caused.
    [[nodiscard]] std::span<const Event> latest() const { return all().subspan(latest_); }

private:
    std::vector<Event> events_;
    std::size_t latest_ = 0;
};

}  // namespace arcade::blackjack
