#include "ui/blackjack/screens/rules_form.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/screens/side_panel.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {

void RulesForm::Price::update(control::Worker& worker, const Rules& wanted) {
    if (rules != wanted) {
        rules = wanted;
        expectation.reset();
        job = {worker, [wanted](const std::stop_token& stop) {
                   return round_expectation(wanted, Composition::of_decks(wanted.decks), stop);
               }};
    }
    expectation = job.take().value_or(expectation);
}

kit::Transition RulesForm::update(kit::Millis now) {
    price_.update(worker_, set_up_->rules());
    for (std::size_t index = 0; index < presets_.size(); ++index) {
        preset_prices_[index].update(worker_, presets_[index].rules);
    }
    return Form::update(now);
}

std::string RulesForm::footnote() const {
    return price_.expectation ? edge_in_words(*price_.expectation) : "House edge …";
}

void RulesForm::draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const {
    constexpr int text_width = 30;
    constexpr double edge_of_a_full_bar = 0.02;
    const int count = static_cast<int>(presets_.size());
    const int pitch = area.height >= 3 * count + 2 ? 3 : 2;
    const int bar_width = area.width >= text_width + 16 ? (area.width - text_width) * 2 / 3 : 0;
    const kit::Rect whole = area.centred({text_width + bar_width, pitch * count + 2});
    const kit::Rect list = whole.left_columns(text_width);
    const bool has_heading = list.height == pitch * count + 2;
    if (has_heading) {
        draw_entry(canvas, list.row(0), "Well-known tables", "House edge", "heading");
    }
    const std::string chosen = set_up_->preset_setting().shown;
    for (int index = 0; index < count; ++index) {
        const auto& [name, label, rules] = presets_[index];
        const std::optional<double>& expectation = preset_prices_[index].expectation;
        const kit::Rect row = list.row(pitch * index + (has_heading ? 2 : 0));
        draw_entry(canvas, row, label,
                   expectation ? fmt::format("{:.2f}%", -100 * *expectation) : "…",
                   label == chosen ? "accent" : "text");
        canvas.line(row.row(1), "  " + shorthand(rules), "dim");
        if (expectation && bar_width > 0) {
            const double share = std::clamp(-*expectation / edge_of_a_full_bar, 0.0, 1.0);
            kit::draw_bar(canvas, {row.right() + 2, row.y, bar_width - 2, 1},
                          std::array{kit::Segment{share, label == chosen ? "accent" : "info"},
                                     kit::Segment{1 - share, "track", U'·'}});
        }
    }
}

}  // namespace arcade::blackjack
