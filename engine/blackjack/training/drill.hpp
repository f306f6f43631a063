#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/ledger.hpp"
#include "engine/core/random.hpp"
#include "engine/core/record.hpp"
#include "engine/progress/schedule.hpp"

namespace arcade::blackjack {

/// Random cards of these values, no two alike, since the shoe may be a single deck.
[[nodiscard]] std::vector<Card> cards_worth(std::span<const int> values, Random& random);

/// Deals hands to be played by the chart. A cell that is missed, at the table or here, returns by
/// spaced repetition, and most hands come from those that are due. The rest are close calls, where
/// one point more or less changes the play and the next best action is not far behind.
class Drill {
public:
    struct Question {
        Situation situation;
        Hand hand;
        Card up;
        /// The player has got it wrong before, and it is due.
        bool due = false;
    };

    /// The preferences outlive it. With `only`, all hands are of that shape.
    Drill(Chart chart, std::span<const Habit> habits, Preferences& preferences, Day today,
          Seed seed, std::optional<Situation::Shape> only = std::nullopt);

    [[nodiscard]] const Chart& chart() const { return chart_; }
    [[nodiscard]] const Question& question() const { return question_; }
    [[nodiscard]] const ActionValues& values() const { return chart_.values(question_.situation); }

    /// Takes a legal action as the answer to the question. Returns whether it was right.
    bool answer(Action action);

    /// Another question, never from the same cell.
    void deal();

    /// The cells that are due.
    [[nodiscard]] int weak_spots() const;

private:
    void take_in_mistakes(std::span<const Habit> habits, Preferences& preferences);
    [[nodiscard]] bool is_due(const Situation& cell) const;
    [[nodiscard]] bool is_close_call(const Situation& cell) const;

    Chart chart_;
    /// Those that can be dealt.
    std::set<Situation> cells_;
    Schedule schedule_;
    Random random_;
    Question question_;
};

}  // namespace arcade::blackjack
