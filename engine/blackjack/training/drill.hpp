#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/ledger.hpp"
#include "engine/core/random.hpp"
#include "engine/core/record.hpp"

namespace arcade::blackjack {

/// Random cards of these values, no two alike, since the shoe may be a single deck.
[[nodiscard]] std::vector<Card> cards_worth(std::span<const int> values, Random& random);

/// Deals hands to be played by the chart. Each mistake, at the table or here, leaves right answers
/// owed in its cell, and most hands come from such cells. The rest are close calls, where
/// one point more or less changes the play and the next best action is not far behind.
class Drill {
public:
    struct Question {
        Situation situation;
        Hand hand;
        Card up;
        /// The player has got it wrong before.
        bool owed = false;
    };

    /// `progress` is from an earlier drill, or empty. With `only`, all hands are of that shape.
    Drill(Chart chart, std::span<const Habit> habits, const Fields& progress, Seed seed,
          std::optional<Situation::Shape> only = std::nullopt);

    [[nodiscard]] const Chart& chart() const { return chart_; }
    [[nodiscard]] const Question& question() const { return question_; }
    [[nodiscard]] const ActionValues& values() const { return chart_.values(question_.situation); }

    /// Takes a legal action as the answer to the question. Returns whether it was right.
    bool answer(Action action);

    /// Another question, never from the same cell.
    void deal();

    /// The cells in which answers are owed.
    [[nodiscard]] int weak_spots() const;

    /// What is to be kept for the next drill, whatever its rules.
    [[nodiscard]] const Fields& progress() const { return progress_; }

private:
    struct Repeats {
        std::int64_t table_mistakes = 0;
        int owed = 0;
    };

    [[nodiscard]] bool is_close_call(const Situation& cell) const;

    Chart chart_;
    /// For every cell that can be dealt.
    std::map<Situation, Repeats> repeats_;
    Fields progress_;
    Random random_;
    Question question_;
};

}  // namespace arcade::blackjack
