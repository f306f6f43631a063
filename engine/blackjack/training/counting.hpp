#pragma once

#include <optional>
#include <vector>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/training/question.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

/// A shuffled deck to be counted against the clock. A whole deck would count to 0, so three cards
/// are held back.
struct Countdown {
    std::vector<Card> cards;
    DrillQuestion question;

    [[nodiscard]] static Countdown shuffled(Random& random);
};

/// A running count and a discard tray, to be made into a true count.
[[nodiscard]] DrillQuestion true_count_question(int decks, Random& random);

/// One of the Illustrious 18 that applies at this table, at a true count near its index.
[[nodiscard]] DrillQuestion index_question(const Chart& chart, Random& random);

/// What a counter is asked before this bet, in about one round in five: the running count, and
/// every third time the true count. Never on a fresh shoe.
[[nodiscard]] std::optional<DrillQuestion> count_check(const CasinoGame& game);

}  // namespace arcade::blackjack
