#include "ui/blackjack/study/drill_screen.hpp"

#include <fmt/core.h>

#include "engine/blackjack/coach/drill.hpp"
#include "engine/blackjack/rule_table.hpp"
#include "engine/blackjack/table.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/study/chart_screen.hpp"
#include "ui/blackjack/study/chart_view.hpp"
#include "ui/blackjack/table/button_row.hpp"
#include "ui/blackjack/table/table_view.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/worker.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view drill_preference = "blackjack-drill";

std::vector<Habit> habits_in(Archive& archive) {
    for (const Totals& totals : archive.totals()) {
        if (totals.kind == game_kind && totals.category == category_of(Table::casino)) {
            return read_report(totals.sums).habits;
        }
    }
    return {};
}

TableState state_of(const Drill::Question& question) {
    TableState table;
    table.dealer.cards = {question.up, Face{}};
    table.dealer.total = Total{}.plus(value_of(question.up));
    table.hands[0].cards = {question.hand[0], question.hand[1]};
    table.hands[0].total = question.hand.total();
    return table;
}

/// The best actions with their values, as many as fit.
std::string values_line(const ActionValues& values, int width) {
    std::string line;
    for (const Action action : ranked_actions(values)) {
        const std::string longer = fmt::format("{}{}{} {:+.3f}", line, line.empty() ? "" : "  ",
                                               capitalised(name_of(action)), values[action]);
        if (kit::width_of(longer) > width) {
            break;
        }
        line = longer;
    }
    return line;
}

class DrillScreen final : public kit::Screen {
public:
    DrillScreen(const kit::Services& services, const Rules& rules)
        : services_(services),
          rules_(rules),
          job_(services.worker,
               [rules](const std::stop_token& stop) { return Chart::compute(rules, stop); }) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        const bool begun = drill_ && drill_->answered() > 0;
        return {"Drill", describe(rules_, " · "),
                begun ? fmt::format("{} of {} right", drill_->right(), drill_->answered()) : ""};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        canvas.fill(area, "felt");
        const TableLayout layout(area, canvas.look());
        draw_table(canvas, layout, art_, drill_ ? scene(layout) : Scene{.message = "Shuffling…"});
        buttons_.draw(canvas, layout, true);
    }

    std::vector<kit::Binding> bindings(kit::Millis now) override {
        std::vector<kit::Binding> table = buttons_.bindings(now);
        table.push_back(kit::back_binding());
        return table;
    }

    kit::Transition update(kit::Millis /*now*/) override {
        if (auto chart = job_.take()) {
            drill_.emplace(chart->value(), habits_in(services_.archive),
                           services_.preferences.recall(drill_preference), services_.seeds.next());
            ask();
        }
        return {};
    }

    [[nodiscard]] std::string_view help_page() const override { return "blackjack-drill"; }

private:
    [[nodiscard]] Scene scene(const TableLayout& layout) const {
        const Drill::Question& question = drill_->question();
        Scene scene{.moment = {state_of(question)}};
        if (!answer_) {
            scene.message = question.owed ? "Missed before. Your play?" : "Your play?";
            if (const int left = drill_->weak_spots(); left > 0) {
                scene.remark = counted(left, "hand") + " to put right";
            }
            return scene;
        }
        const ActionValues& values = drill_->values();
        const bool right = values.cost_of(*answer_) == 0;
        scene.message =
            fmt::format("{} {} on {}.", right ? "Right:" : "No:", name_of(values.best()),
                        to_string(question.situation));
        scene.message_role = role_for(right ? 1 : -1);
        scene.remark = values_line(values, layout.remark.width);
        return scene;
    }

    void ask() {
        answer_.reset();
        buttons_ = {buttons_for_actions(
                        rules_, [this](Action action) { return drill_->values().has(action); },
                        [this](Action action, kit::Millis) { return answer(action); }),
                    0};
    }

    kit::Transition answer(Action action) {
        if (!drill_->values().has(action)) {
            return kit::Transition::refuse({"Only two cards of equal value can be split."});
        }
        answer_ = action;
        drill_->answer(action);
        services_.preferences.remember(drill_preference, drill_->progress());
        const auto next = [this](kit::Millis) {
            drill_->deal();
            ask();
            return kit::Transition{};
        };
        const auto show_chart = [this](kit::Millis) {
            return kit::Transition::push(
                chart_screen(services_.worker, rules_, drill_->question().situation));
        };
        buttons_ = {{{"Next", 'n', "Deal another hand", next},
                     {"Chart", 'c', "See this hand in the strategy chart", show_chart}},
                    0};
        return {};
    }

    kit::Services services_;
    Rules rules_;
    kit::Job<std::optional<Chart>> job_;
    std::optional<Drill> drill_;
    std::optional<Action> answer_;
    ButtonRow buttons_;
    CardArt art_;
};

}  // namespace

kit::ScreenPtr drill_screen(const kit::Services& services, const Rules& rules) {
    return std::make_unique<DrillScreen>(services, rules);
}

}  // namespace arcade::blackjack
