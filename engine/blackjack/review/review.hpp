#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/coach/advice.hpp"
#include "engine/blackjack/coach/estimate.hpp"

// The coach at the casino table. It is shown only what the player has seen.

namespace arcade::blackjack {

/// The shoe and, during a round, the hole card.
[[nodiscard]] Composition unseen_cards(const CasinoGame& game);

/// The active hand, while the game is in its playing phase.
[[nodiscard]] Decision decision_of(const CasinoGame& game);

/// What the coach says of the choice that the player has now. At most one part is filled in.
struct Assessment {
    /// Before a bet: what the next round wins for each unit bet, with best play.
    std::optional<double> expectation;
    /// Under an ace: what insurance wins for each unit staked on it.
    std::optional<double> insurance;
    std::optional<Advice> advice;
};

/// Tens of milliseconds before a bet, unless it is asked to stop; a few otherwise.
[[nodiscard]] Assessment assess(const CasinoGame& game, const std::stop_token& stop = {});

/// The move with the coach's note, if the assessment has anything to say about it.
[[nodiscard]] CasinoMove annotate(CasinoMove move, const Assessment& assessment);

/// Annotates a move that is about to be played, in a few milliseconds at most.
[[nodiscard]] CasinoMove annotate(const CasinoGame& game, const CasinoMove& move,
                                  const EdgeEstimator& estimate);

/// "Hit was best: standing cost $0.06.", or nothing if the move was no mistake.
[[nodiscard]] std::string criticism(const CasinoMove& move, Money bet);

}  // namespace arcade::blackjack
