#pragma once

#include <string>
#include <vector>

#include "engine/blackjack/review/review.hpp"

namespace arcade::blackjack {

// What the coach says, for every front end.

/// "Hit was best: standing cost $0.06.", or nothing if the move was no error.
[[nodiscard]] std::string criticism(const CasinoMove& move, Money bet);

/// On a move that was right by its method, where the exact cards favoured another; or nothing.
[[nodiscard]] std::string remark(const CasinoMove& move);

/// What the coach volunteers after a move, in that mode.
[[nodiscard]] std::string comment(const CasinoMove& move, Money bet, CoachSettings::Mode mode);

/// Before a bet: the next round's expectation and the count.
[[nodiscard]] std::string bet_advice(const SeatView& game, double expectation,
                                     const CoachSettings& settings);

/// The coach's view of the choice that the player has now, in lines without a last line feed.
[[nodiscard]] std::string advice_in_words(const SeatView& game, const Judge& judge,
                                          const CoachSettings& settings);

/// "House edge 0.40% with best play", from a round's expectation.
[[nodiscard]] std::string edge_in_words(double expectation);

/// One error of a sitting.
struct ReviewedMistake {
    /// The table as it was before the move.
    CasinoGame game;
    /// "Round 3: on hard 16 v 10 you chose to stand."
    std::string occasion;
    std::string criticism;
};

/// The sitting's errors in order, up to the latest 200.
[[nodiscard]] Result<std::vector<ReviewedMistake>> mistakes_in(const Record& record);

}  // namespace arcade::blackjack
