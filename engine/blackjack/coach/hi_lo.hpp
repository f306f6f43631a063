#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/coach/composition.hpp"

namespace arcade::blackjack {

/// What a card adds to the running count: +1 for 2 to 6, and -1 for a ten or an ace.
[[nodiscard]] constexpr int hi_lo_tag(int value) {
    return (value >= 2 && value <= 6 ? 1 : 0) - (value == 1 || value == 10 ? 1 : 0);
}

struct HiLo {
    int running = 0;
    int cards_unseen = 0;

    /// The running count for each deck unseen.
    [[nodiscard]] constexpr double per_deck() const {
        return static_cast<double>(running * cards_in_deck) / std::max(1, cards_unseen);
    }

    /// The same rounded down, as indices and bet ramps read it.
    [[nodiscard]] constexpr int true_count() const {
        const int cards = std::max(1, cards_unseen);
        return (running * cards_in_deck - (running < 0 ? cards - 1 : 0)) / cards;
    }

    /// As a player has it who judges the decks unseen to the nearest half.
    [[nodiscard]] constexpr HiLo by_eye() const {
        constexpr int half = cards_in_deck / 2;
        return {running, std::max(1, (cards_unseen + half / 2) / half) * half};
    }
};

/// A full shoe counts to zero, so the cards not yet seen tell the count.
[[nodiscard]] HiLo hi_lo(const Composition& unseen);

/// "+3", "0", "-1".
[[nodiscard]] std::string signed_count(int count);

inline constexpr int insurance_index = 3;

/// A play that is right from a true count up.
struct IndexPlay {
    Situation situation;
    Action action = Action::stand;
    int index = 0;
};

/// Don Schlesinger's Illustrious 18, but for insurance.
[[nodiscard]] std::span<const IndexPlay> index_plays();

/// The index play that applies to a hand at this table, if one does.
[[nodiscard]] std::optional<IndexPlay> index_play_for(const Chart& chart, const Turn& turn, int up);

/// The chart's play, or the departure from it that the true count calls for.
[[nodiscard]] Action hi_lo_play(const Chart& chart, const Turn& turn, int up, int true_count);

}  // namespace arcade::blackjack
