#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/blackjack/event.hpp"
#include "engine/blackjack/shoe.hpp"
#include "engine/blackjack/table.hpp"

namespace arcade::blackjack {

struct HouseOptions {
    bool operator==(const HouseOptions&) const = default;
};

struct HouseMove {
    enum class Kind {
        deal,  ///< Accepts the rules, or plays again.
        hit,
        stand,
        count_aces,
        leave,  ///< Declines the rules, or another round.
    };

    Kind kind = Kind::deal;
    /// How many aces count as 11.
    int aces = 0;

    [[nodiscard]] static HouseMove deal() { return {Kind::deal}; }
    [[nodiscard]] static HouseMove hit() { return {Kind::hit}; }
    [[nodiscard]] static HouseMove stand() { return {Kind::stand}; }
    [[nodiscard]] static HouseMove count_aces(int aces) { return {Kind::count_aces, aces}; }
    [[nodiscard]] static HouseMove leave() { return {Kind::leave}; }

    bool operator==(const HouseMove&) const = default;
};

/// A sitting at the house table: no bets, and one deck that is shuffled for each round.
class HouseGame {
public:
    using Options = HouseOptions;
    using Move = HouseMove;
    static constexpr std::string_view kind = game_kind;

    enum class Phase {
        rules,        ///< Deal or leave.
        first_draw,   ///< Hit or stand.
        second_draw,  ///< The dealer has drawn. Hit or stand.
        aces,         ///< Count the aces.
        round_over,   ///< Deal or leave.
        left,
    };

    HouseGame(const Options& /*options*/, Seed seed) : deck_(1, 0, seed) {}

    /// Cards are dealt to the player, the dealer, the player, and the dealer face down.
    void stack(std::span<const Card> cards) { deck_.stack(cards); }

    Status play(Move move);

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool finished() const { return phase_ == Phase::left; }
    [[nodiscard]] bool in_round() const;
    [[nodiscard]] const EventLog& events() const { return events_; }
    [[nodiscard]] const Results& tally() const { return tally_; }
    [[nodiscard]] std::int64_t rounds() const { return tally_.total(); }

    [[nodiscard]] const Hand& player() const { return player_; }
    /// The dealer's face-up cards: one, until the round is over.
    [[nodiscard]] Hand dealer() const { return in_round() ? Hand{dealer_[0]} : dealer_; }
    /// How many cards the dealer took after the first two.
    [[nodiscard]] int dealer_drew() const { return dealer_.size() - 2; }

    /// The one answer that makes sense, if there is only one: to stand on 21, and to count aces
    /// that make 21 or would pass it. The others are still legal, and saved games hold them.
    [[nodiscard]] std::optional<Move> obvious_move() const;

    /// At the last chance: the hand beats no dealer who stands, and a card cannot make that worse.
    [[nodiscard]] bool standing_is_pointless() const;

    /// The player's total if so many aces count as 11.
    [[nodiscard]] int total_with(int aces) const { return player_.total().hard + 10 * aces; }
    [[nodiscard]] int best_aces() const { return player_.total().soft() ? 1 : 0; }
    /// The best total during a round; afterwards, the one that the player chose.
    [[nodiscard]] int player_total() const { return total_with(in_round() ? best_aces() : aces_); }
    /// Of the last round that is over: win, push, loss or bust.
    [[nodiscard]] Outcome outcome() const { return outcome_; }

    /// Its sum is "rounds".
    [[nodiscard]] Summary summary() const;
    [[nodiscard]] std::string headline() const;

    [[nodiscard]] static Fields encode(const Options& options);
    [[nodiscard]] static std::string encode(Move move);
    [[nodiscard]] static Result<Options> decode_options(const Fields& fields);
    [[nodiscard]] static Result<Move> decode_move(std::string_view word);

private:
    Status check(Move move) const;
    void deal();
    void hit();
    void stand();
    void deal_to_player();
    void deal_face_down();
    void settle(int aces);

    Shoe deck_;
    Phase phase_ = Phase::rules;
    Hand player_;
    Hand dealer_;
    int aces_ = 0;
    Outcome outcome_ = Outcome::push;
    Results tally_;
    EventLog events_;
};

/// "You win!", "Dealer wins!" or "Push.".
[[nodiscard]] std::string_view verdict(Outcome outcome);

/// "The dealer took 2 cards."
[[nodiscard]] std::string dealer_took(const HouseGame& game);

/// The same, and "Last chance to draw."
[[nodiscard]] std::string last_chance(const HouseGame& game);

/// What the player is asked to accept, a sentence or two to a rule.
[[nodiscard]] std::span<const std::string_view> house_rules();

}  // namespace arcade::blackjack
