#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/blackjack/hand.hpp"
#include "engine/core/record.hpp"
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

/// "3:2".
[[nodiscard]] std::string to_string(Payout payout);
[[nodiscard]] Result<Payout> parse_payout(std::string_view text);

inline constexpr int most_decks = 8;
inline constexpr int fewest_hands = 2;
inline constexpr int most_hands = 4;

/// The casino table's rules. The dealer always peeks, and any first two cards may be doubled.
struct Rules {
    int decks = 6;
    bool hit_soft_17 = false;
    Payout pays = three_to_two;
    /// The most hands that splitting can make.
    int hands = most_hands;
    /// Split aces get one card each either way.
    bool resplit_aces = false;
    bool double_after_split = true;
    /// Late surrender: after the peek, on the first two cards.
    bool surrender = false;

    [[nodiscard]] constexpr bool dealer_hits(Total total) const {
        return total.best() < 17 || (hit_soft_17 && total.best() == 17 && total.soft());
    }

    bool operator==(const Rules&) const = default;
};

/// Whether a table can have these rules.
Status check(const Rules& rules);

/// "6 decks, dealer stands on soft 17, pays 3:2", then whatever else is not the default.
[[nodiscard]] std::string describe(const Rules& rules, std::string_view separator = ", ");

/// The rules as they are saved.
[[nodiscard]] Fields encode_rules(const Rules& rules);
[[nodiscard]] Result<Rules> decode_rules(const Fields& fields);

}  // namespace arcade::blackjack
