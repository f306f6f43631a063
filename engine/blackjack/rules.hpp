#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/blackjack/hand.hpp"
#include "engine/core/money.hpp"
#include "engine/core/result.hpp"

namespace arcade::blackjack {

/// What a player can do with a hand at the casino table.
enum class Action : std::uint8_t { hit, stand, double_down, split, surrender };

inline constexpr std::array all_actions = {Action::hit, Action::stand, Action::double_down,
                                           Action::split, Action::surrender};

/// "hit", "stand", "double", "split", "surrender".
[[nodiscard]] std::string_view name_of(Action action);

/// The key that plays it, which also stands for it in charts and saved games: H, S, D, P or R.
[[nodiscard]] constexpr char letter_of(Action action) {
    return std::string_view("HSDPR")[static_cast<int>(action)];
}

/// Its name or its letter, in either case.
[[nodiscard]] Result<Action> parse_action(std::string_view text);

/// What a blackjack wins: `to` for every `per` that was bet.
struct Payout {
    int to = 3;
    int per = 2;

    bool operator==(const Payout&) const = default;
};

inline constexpr Payout three_to_two{3, 2};
inline constexpr Payout six_to_five{6, 5};
inline constexpr Payout even_money{1, 1};

/// The totals on which two cards may be doubled. The limited ones are hard totals.
enum class Doubling { any, nine_to_eleven, ten_or_eleven };

inline constexpr int most_decks = 8;
inline constexpr int fewest_hands = 2;
inline constexpr int most_hands = 4;

/// The casino table's rules. Each has a row in all_rules.cpp.
struct Rules {
    int decks = 6;
    bool hit_soft_17 = false;
    Payout pays = three_to_two;
    /// The most hands that splitting can make.
    int hands = most_hands;
    bool resplit_aces = false;
    bool double_after_split = true;
    /// Late surrender: it does not escape a dealer's blackjack.
    bool surrender = false;
    Doubling doubling = Doubling::any;
    /// Without one there is no peek, and a dealer's blackjack takes doubles and splits too.
    bool hole_card = true;
    bool hit_split_aces = false;
    /// The percentage of the shoe that is dealt before a shuffle.
    int penetration = 75;
    /// Nothing means no limit.
    Money min_bet;
    Money max_bet;

    [[nodiscard]] constexpr bool dealer_hits(Total total) const {
        return total.best() < 17 || (hit_soft_17 && total.best() == 17 && total.soft());
    }

    bool operator==(const Rules&) const = default;
};

/// Whether the table takes this opening bet from a player with these chips.
Status check_bet(const Rules& rules, Money bet, Money chips);

/// The nearest bet that it does take.
[[nodiscard]] Money nearest_bet(const Rules& rules, Money bet, Money chips);

/// Whether a sitting can begin: the limits are in order, and the buy-in covers a bet.
Status check_buy_in(const Rules& rules, Money pool);

/// All that the rules ask of a hand that is to be played.
struct Turn {
    Total total;
    int cards = 0;
    /// The value of the first card, which after a split is the one that was split.
    int first = 0;
    /// The player's hands in this round: more than one after a split.
    int hands = 1;
    /// How many more bets the player can pay for. Doubling and splitting take one each.
    int spare_bets = 2 * most_hands;

    [[nodiscard]] static constexpr Turn of(const Hand& hand, int hands = 1,
                                           int spare_bets = 2 * most_hands) {
        return {hand.total(), hand.size(), value_of(hand[0]), hands, spare_bets};
    }

    [[nodiscard]] constexpr bool pair() const { return cards == 2 && total.hard == 2 * first; }
    [[nodiscard]] constexpr bool split_ace() const { return hands > 1 && first == 1; }
    [[nodiscard]] constexpr bool blackjack() const {
        return hands == 1 && cards == 2 && total.best() == best_total;
    }
    [[nodiscard]] constexpr Turn after_card(int value) const {
        return {total.plus(value), cards + 1, cards == 0 ? value : first, hands, spare_bets};
    }
    /// Either half of this pair, before its second card.
    [[nodiscard]] constexpr Turn after_split() const {
        return {Total{}.plus(first), 1, first, hands + 1, spare_bets - 1};
    }
};

/// Why the action is not legal, as a sentence; empty if it is. Everything that plays or values a
/// hand asks here.
[[nodiscard]] std::string_view obstacle(const Rules& rules, const Turn& turn, Action action);

[[nodiscard]] inline bool allows(const Rules& rules, const Turn& turn, Action action) {
    return obstacle(rules, turn, action).empty();
}

/// Whether anything but standing is legal.
[[nodiscard]] bool has_choice(const Rules& rules, const Turn& turn);

}  // namespace arcade::blackjack
