#pragma once

#include <optional>

#include "engine/blackjack/review/coach_settings.hpp"
#include "engine/blackjack/training/counting.hpp"
#include "engine/blackjack/training/quiz.hpp"
#include "ui/blackjack/control/indices_job.hpp"
#include "ui/blackjack/control/prompt.hpp"
#include "ui/control/services.hpp"

namespace arcade::blackjack {

/// A run of questions of any kind but the countdown.
class QuizController final : public PromptController {
public:
    QuizController(const control::Services& services, const Rules& rules, const QuizKind& kind);

    /// Asks the first question, once the chart or the indices have been worked out in the
    /// background.
    Status advance() override;
    /// Nothing before the first question.
    [[nodiscard]] const std::optional<Quiz>& quiz() const { return quiz_; }
    [[nodiscard]] std::optional<int> answer() const { return answer_; }
    [[nodiscard]] const CountingSystem& system() const { return settings_.system; }

    /// The question and, once that is answered, the ways to go on.
    [[nodiscard]] Prompt prompt() override;
    void next_question();

private:
    control::Services services_;
    QuizKind kind_;
    control::Job<std::optional<Chart>> job_;
    CoachSettings settings_ = CoachSettings::recall(services_.preferences);
    std::optional<IndicesJob> indices_job_;
    std::optional<Quiz> quiz_;
    std::optional<int> answer_;
};

/// Decks to be counted against the clock, which runs from the first card that is turned until the
/// last is put away.
class CountdownController final : public PromptController {
public:
    explicit CountdownController(const control::Services& services)
        : preferences_(services.preferences), random_(services.seeds.next()) {}

    [[nodiscard]] const CountingSystem& system() const { return system_; }
    [[nodiscard]] const Countdown& deck() const { return deck_; }
    /// One more than the cards, once the last has been put away.
    [[nodiscard]] std::size_t turned() const { return turned_; }
    [[nodiscard]] bool counted_down() const { return turned_ > deck_.cards.size(); }
    [[nodiscard]] bool running() const { return turned_ > 0 && !counted_down(); }
    [[nodiscard]] control::Millis time_taken() const { return taken_; }
    [[nodiscard]] std::optional<int> answer() const { return answer_; }

    void tick(control::Millis now) override;
    [[nodiscard]] std::optional<control::Millis> next_tick_in() const override;
    /// The count is asked for once a card has been turned.
    [[nodiscard]] Prompt prompt() override;
    /// Turning the next card, while there is one.
    [[nodiscard]] control::Actions actions() override;

    /// Where the cards are all named at once, the clock runs until the answer.
    void turn_all_cards();
    void shuffle();

private:
    Preferences& preferences_;
    Random random_;
    CountingSystem system_ = CoachSettings::recall(preferences_).system;
    Countdown deck_ = Countdown::shuffled(system_, random_);
    std::size_t turned_ = 0;
    bool asking_ = false;
    control::Millis taken_ = 0;
    control::Millis last_tick_ = 0;
    bool was_running_ = false;
    std::optional<int> answer_;
};

}  // namespace arcade::blackjack
