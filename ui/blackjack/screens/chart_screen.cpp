#include "ui/blackjack/control/coach.hpp"
#include "ui/blackjack/screens/chart_view.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class ChartScreen final : public kit::Screen {
public:
    ChartScreen(control::Worker& worker, const Rules& rules, const Situation& start)
        : rules_(rules), job_(chart_job(worker, rules)), cursor_(ChartCursor::at(start)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Strategy chart", describe(rules_, " · ")};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        if (chart_) {
            draw_chart(canvas, area, *chart_, cursor_);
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
                kit::back_binding()};
    }

    kit::Transition update(kit::Millis /*now*/) override {
        if (auto computed = job_.take()) {
            chart_ = *std::move(computed);
        }
        return {};
    }

    [[nodiscard]] std::string_view help_page() const override { return "blackjack-chart"; }

private:
    [[nodiscard]] int rows() const { return chart_sections[cursor_.section].rows(); }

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

    Rules rules_;
    control::Job<std::optional<Chart>> job_;
    std::optional<Chart> chart_;
    ChartCursor cursor_;
};

}  // namespace

kit::ScreenPtr chart_screen(control::Worker& worker, const Rules& rules, const Situation& start) {
    return std::make_unique<ChartScreen>(worker, rules, start);
}

}  // namespace arcade::blackjack
