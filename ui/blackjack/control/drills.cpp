#include "ui/blackjack/control/drills.hpp"

#include "ui/blackjack/control/coach.hpp"

namespace arcade::blackjack {

QuizController::QuizController(const control::Services& services, const Rules& rules,
                               const QuizKind& kind)
    : services_(services), kind_(kind) {
    if (kind.exercise == Exercise::indices) {
        indices_job_.emplace(services, rules, settings_.system);
    } else {
        job_ = chart_job(services.worker, rules);
    }
}

Status QuizController::advance() {
    std::optional<Chart> chart = job_.take().value_or(std::nullopt);
    std::optional<Indices> indices = indices_job_ && !quiz_ ? indices_job_->ready() : std::nullopt;
    if (indices) {
        chart = indices->chart();
        indices = indices->top(settings_.top > 0 ? settings_.top : usual_indices);
    }
    if (chart) {
        quiz_.emplace(kind_, *std::move(chart), casino_sums(services_.archive),
                      services_.preferences, services_.today(), services_.seeds.next(), indices);
        next_prompt();
    }
    return {};
}

Prompt QuizController::prompt() {
    if (!quiz_) {
        return {};
    }
    if (!answer_) {
        return drill_prompt(quiz_->question(), [this](int given) {
            answer_ = given;
            quiz_->answer(given);
            next_prompt();
        });
    }
    Prompt prompt{.answers = {make_answer("Next", 'n', "go on to another question", [this] {
                      next_question();
                      return Status{};
                  })}};
    if (quiz_->question().kind == DrillQuestion::Kind::action) {
        prompt.answers.push_back(make_answer("Chart", 'c', "see this hand in the strategy chart",
                                             [this] { return open(Page::chart); }));
    }
    return prompt;
}

void QuizController::next_question() {
    quiz_.value().next();
    answer_.reset();
    next_prompt();
}

void CountdownController::tick(control::Millis now) {
    // A tick follows each key, so the time since the last one passed as things stood then.
    taken_ += std::exchange(was_running_, running()) ? now - last_tick_ : 0;
    last_tick_ = now;
}

std::optional<control::Millis> CountdownController::next_tick_in() const {
    return running() ? std::optional(1000 - taken_ % 1000) : std::nullopt;
}

Prompt CountdownController::prompt() {
    if (answer_) {
        return {.answers = {make_answer("Again", 'a', "count down another deck",
                                        [this] {
                                            shuffle();
                                            return Status{};
                                        }),
                            make_answer("Progress", 'p', "see your times",
                                        [this] { return open(Page::progress); })}};
    }
    if (!asking_) {
        return {};
    }
    return drill_prompt(deck_.question, [this](int count) {
        answer_ = count;
        turned_ = deck_.cards.size() + 1;
        record_countdown(preferences_, deck_.question.is_right(count), taken_);
        next_prompt();
    });
}

control::Actions CountdownController::actions() {
    if (counted_down()) {
        return {};
    }
    return {{.help = "turn the next card; the first starts the clock",
             .keys = {control::Key::enter, control::Key::space, control::Key::right},
             .footer = running() ? "next card" : "start",
             .run = [this] {
                 ++turned_;
                 asking_ = counted_down();
                 next_prompt();
                 return Status{};
             }}};
}

void CountdownController::turn_all_cards() {
    turned_ = deck_.cards.size();
    asking_ = true;
    next_prompt();
}

void CountdownController::shuffle() {
    deck_ = Countdown::shuffled(system_, random_);
    turned_ = 0;
    taken_ = 0;
    asking_ = false;
    was_running_ = false;
    answer_.reset();
    next_prompt();
}

}  // namespace arcade::blackjack
