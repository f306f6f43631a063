#include "ui/blackjack/count_check.hpp"

#include "engine/blackjack/training/counting.hpp"
#include "engine/blackjack/training/progress.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

void CountCheck::consider(const CasinoGame& game, bool counting) {
    question_ = counting ? count_check(game) : std::nullopt;
    feedback_.clear();
    entry_.clear();
    buttons_ = {{entry_.answer_button([this](int count) { answer(count); }),
                 {"Skip", 'k', "Go on without answering",
                  [this](kit::Millis) {
                      feedback_ = capitalised(question_->explanation);
                      question_.reset();
                      return kit::Transition{};
                  }}},
                0};
}

void CountCheck::draw(kit::Canvas& canvas, kit::Rect area) const {
    buttons_.draw(canvas, area, true, entry_.entry(question_->prompt));
}

std::vector<kit::Binding> CountCheck::bindings(kit::Millis now) {
    std::vector<kit::Binding> table = buttons_.bindings(now);
    entry_.add_bindings(table);
    return table;
}

void CountCheck::answer(int count) {
    record_answer(preferences_, Exercise::table_count, question_->is_right(count));
    feedback_ = question_->feedback(count);
    question_.reset();
}

}  // namespace arcade::blackjack
