#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/blackjack/counting/indices.hpp"
#include "engine/blackjack/training/drill.hpp"
#include "engine/blackjack/training/progress.hpp"
#include "engine/blackjack/training/question.hpp"

namespace arcade::blackjack {

/// A drill as the menus offer it.
struct QuizKind {
    /// What line mode takes for it.
    std::string_view word;
    std::string_view title;
    std::string_view help;
    Exercise exercise = Exercise::chart;
    std::optional<Situation::Shape> only;
};

[[nodiscard]] std::span<const QuizKind> quiz_kinds();

/// By its word, in either case.
[[nodiscard]] Result<QuizKind> quiz_kind_named(std::string_view word);

/// A run of questions of any kind but the countdown. It keeps the player's progress as it goes.
class Quiz {
public:
    /// `sums` are those of the player's casino sittings. The preferences outlive the quiz. With no
    /// indices to ask about, it asks about the chart.
    Quiz(const QuizKind& kind, Chart chart, const Tallies& sums, Preferences& preferences,
         Day today, Seed seed, std::optional<Indices> indices = {});

    [[nodiscard]] const DrillQuestion& question() const { return question_; }
    /// An action must be one that the question's rules allow.
    void answer(int answer);
    void next();

    /// "3 of 4 right", or nothing before the first answer.
    [[nodiscard]] std::string score() const;

private:
    void ask();

    Exercise exercise_;
    Preferences* preferences_;
    Random random_;
    Drill drill_;
    std::optional<Indices> indices_;
    DrillQuestion question_;
    int answered_ = 0;
    int right_ = 0;
};

/// The sums of the player's sittings at the casino table.
[[nodiscard]] Tallies casino_sums(Archive& archive);

}  // namespace arcade::blackjack
