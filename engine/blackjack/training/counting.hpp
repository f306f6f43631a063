#pragma once

#include <optional>
#include <vector>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/counting/indices.hpp"
#include "engine/blackjack/training/question.hpp"
#include "engine/core/random.hpp"

namespace arcade::blackjack {

/// A shuffled deck to be counted against the clock. A whole deck would always count the same, so
/// three cards are held back.
struct Countdown {
    std::vector<Card> cards;
    DrillQuestion question;

    [[nodiscard]] static Countdown shuffled(const CountingSystem& system, Random& random);
};

/// A running count and a discard tray, to be made into a true count.
[[nodiscard]] DrillQuestion true_count_question(int decks, Random& random);

/// One of the list, which is not empty, at a count near its index.
[[nodiscard]] DrillQuestion index_question(const Indices& indices, Random& random);

/// "The running count is +3.", or nothing on a fresh shoe.
[[nodiscard]] std::string count_so_far(const SeatView& game, const CountingSystem& system);

/// What a counter is asked before this bet, in about one round in five: the running count, and
/// every third time the true count, if the system has one. Never on a fresh shoe.
[[nodiscard]] std::optional<DrillQuestion> count_check(const CasinoGame& game,
                                                       const CountingSystem& system);

}  // namespace arcade::blackjack
