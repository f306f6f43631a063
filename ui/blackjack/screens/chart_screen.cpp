#include <fmt/format.h>

#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/control/coach.hpp"
#include "ui/blackjack/screens/chart_view.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class ChartScreen final : public kit::Screen {
public:
    ChartScreen(const control::Services& services, const Rules& rules, const Situation& start)
        : services_(services),
          rules_(rules),
          job_(chart_job(services.worker, rules)),
          cursor_(ChartCursor::at(start)) {
        if (is_a_count(settings_.method)) {
            toggle_indices();
        }
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        if (!shows_indices_) {
            return {"Strategy chart", shorthand(rules_)};
        }
        return {"Indices", shorthand(rules_),
                indices_ ? capitalised(settings_.system.title()) : "Working…"};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        if (chart_) {
            draw_chart(canvas, area, {*chart_, shows_indices_ ? indices_ : std::nullopt, cursor_});
        } else {
            canvas.line(area.row(area.height / 2), "Working it out…", "dim", kit::Align::centre);
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::left, Key::right, Key::up, Key::down},
                 "←→↑↓",
                 "move",
                 "Look at another hand or up card",
                 [this](Key pressed) { return move(pressed); }},
                {{Key::tab, Key::enter, Key::space},
                 "Tab",
                 "table",
                 "Go to the next table: hard hands, soft hands or pairs",
                 [this](Key) {
                     turn_to_section(1);
                     return kit::Transition{};
                 }},
                {kit::keys("i"), "I", shows_indices_ ? "letters" : "indices",
                 "Show or hide the indices that you are learning",
                 [this](Key) {
                     toggle_indices();
                     return kit::Transition{};
                 }},
                kit::back_binding()};
    }

    kit::Transition update(kit::Millis /*now*/) override {
        if (auto computed = job_.take()) {
            chart_ = *std::move(computed);
        }
        if (indices_job_ && indices_job_->ready()) {
            indices_ = indices_job_->now().top(settings_.top);
        }
        return {};
    }

    [[nodiscard]] std::string_view help_page() const override { return "blackjack-chart"; }

private:
    [[nodiscard]] int rows() const { return chart_sections[cursor_.section].rows(); }

    void toggle_indices() {
        shows_indices_ = !shows_indices_;
        if (!indices_job_) {
            indices_job_.emplace(services_, rules_, settings_.system);
        }
    }

    void turn_to_section(int direction) {
        cursor_.section = kit::cycle(cursor_.section, direction, chart_sections.size());
        cursor_.row = direction > 0 ? 0 : rows() - 1;
    }

    kit::Transition move(kit::Key pressed) {
        const int direction = direction_of(pressed);
        if (pressed == kit::Key::left || pressed == kit::Key::right) {
            cursor_.column = kit::cycle(cursor_.column, direction, ChartCursor::columns);
        } else if (cursor_.row += direction; cursor_.row < 0 || cursor_.row == rows()) {
            turn_to_section(direction);
        }
        return {};
    }

    control::Services services_;
    Rules rules_;
    CoachSettings settings_ = CoachSettings::recall(services_.preferences);
    control::Job<std::optional<Chart>> job_;
    std::optional<Chart> chart_;
    ChartCursor cursor_;
    bool shows_indices_ = false;
    std::optional<IndicesJob> indices_job_;
    std::optional<Indices> indices_;
};

}  // namespace

kit::ScreenPtr chart_screen(const control::Services& services, const Rules& rules,
                            const Situation& start) {
    return std::make_unique<ChartScreen>(services, rules, start);
}

}  // namespace arcade::blackjack
