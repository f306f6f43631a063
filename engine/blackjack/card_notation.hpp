#pragma once

#include <string_view>
#include <vector>

#include "engine/blackjack/card.hpp"
#include "engine/core/result.hpp"

namespace arcade::blackjack {

/// Cards as people write them: "8,8", "A7", "10+2", "Ah 6d", "10♠ 6♥", "ace seven", "[11, 7]".
/// Suits are passed over. There may be no cards.
[[nodiscard]] Result<std::vector<Rank>> parse_ranks(std::string_view text);

/// Exactly one card. Here 11 can only be an ace.
[[nodiscard]] Result<Rank> parse_rank(std::string_view text);

struct TypedHand {
    std::vector<Rank> cards;
    Rank up = Rank::ace;
};

/// A hand and the dealer's card: "8,8 v T", "A7 vs 9", "ten six against ace". A # starts a
/// comment.
[[nodiscard]] Result<TypedHand> parse_hand_against(std::string_view text);

}  // namespace arcade::blackjack
