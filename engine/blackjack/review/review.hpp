#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/coach/advice.hpp"
#include "engine/blackjack/coach/estimate.hpp"
#include "engine/blackjack/counting/indices.hpp"
#include "engine/blackjack/review/coach_settings.hpp"

// The coach at the casino table. It is shown only what the player has seen.

namespace arcade::blackjack {

/// The shoe and, during a round, any hole card.
[[nodiscard]] Composition unseen_cards(const SeatView& game);

/// The active hand, while the game is in its playing phase.
[[nodiscard]] Decision decision_of(const SeatView& game);

/// What the coach says of the choice that the player has now. At most one part is filled in.
struct Assessment {
    /// Before a bet: what the next round wins for each unit bet, with best play.
    std::optional<double> expectation;
    /// Under an ace: what insurance wins for each unit staked on it.
    std::optional<double> insurance;
    std::optional<Advice> advice;
};

/// Tens of milliseconds before a bet, unless it is asked to stop; a few otherwise.
[[nodiscard]] Assessment assess(const SeatView& game, const std::stop_token& stop = {});

/// The move with the coach's note, if the assessment has anything to say about it.
[[nodiscard]] CasinoMove annotate(CasinoMove move, const Assessment& assessment);

/// Grades moves by what the player is learning. Given indices, it takes a few milliseconds at most.
class Judge {
public:
    /// Gives all the indices of a system for the chart's rules. It is not asked until they are
    /// needed.
    using IndexSource = std::function<Indices(const CountingSystem&)>;

    explicit Judge(Chart chart, IndexSource source = {});

    [[nodiscard]] const Chart& chart() const { return chart_; }

    /// Those that the player is learning.
    [[nodiscard]] Indices indices(const CoachSettings& settings) const {
        return source_(settings.system).top(settings.top);
    }

    /// What the next round wins for each unit bet, to about a twentieth of a point from six decks.
    [[nodiscard]] double estimate(const SeatView& game) const {
        return estimate_(unseen_cards(game));
    }

    /// The method's move in a round: an action, or an answer to insurance.
    [[nodiscard]] CasinoMove decision(const SeatView& game, const CoachSettings& settings) const;

    /// The move with its note and grade, before it is played.
    [[nodiscard]] CasinoMove graded(const SeatView& game, CasinoMove move,
                                    const CoachSettings& settings) const;

private:
    [[nodiscard]] Grade grade_by_count(const SeatView& game, const CasinoMove& move,
                                       const Assessment& exact,
                                       const CoachSettings& settings) const;

    Chart chart_;
    EdgeEstimator estimate_;
    IndexSource source_;
};

/// The ramp's bet for the count, as far as the limits and the chips allow.
[[nodiscard]] Money ramp_bet(const SeatView& game, const BetRamp& ramp, Count count);

/// Whether a cell of a chart, with these values, also prefers the habit's better play.
[[nodiscard]] bool is_mistake_by(ActionValues values, const Habit& habit);

/// The report's habits, costliest first. Ungraded ones were not saved with their rules, so they
/// count only if the charts of both a generous and a strict table agree.
[[nodiscard]] std::vector<Habit> habits_to_unlearn(const Report& report);

}  // namespace arcade::blackjack
