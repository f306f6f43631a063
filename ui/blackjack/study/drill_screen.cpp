#include "engine/blackjack/all_rules.hpp"
#include "ui/blackjack/study/chart_screen.hpp"
#include "ui/blackjack/study/count_entry.hpp"
#include "ui/blackjack/study/drills.hpp"
#include "ui/blackjack/study/question_view.hpp"
#include "ui/blackjack/table/table_view.hpp"
#include "ui/blackjack/table/tray.hpp"
#include "ui/control/worker.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

TableState state_of(const DrillQuestion& question) {
    TableState table;
    table.dealer.cards = {question.up};
    table.dealer.cards.resize(question.rules.hole_card ? 2 : 1);
    // With an ace, 11 and not "1 or 11": the choice is not the player's.
    table.dealer.total = Total{}.plus(value_of(question.up));
    table.dealer.closed = true;
    table.hands[0].cards = {question.hand[0], question.hand[1]};
    table.hands[0].total = question.hand.total();
    return table;
}

class DrillScreen final : public kit::Screen {
public:
    DrillScreen(const kit::Services& services, const Rules& rules, const QuizKind& kind)
        : services_(services),
          rules_(rules),
          kind_(kind),
          job_(services.worker,
               [rules](const std::stop_token& stop) { return Chart::compute(rules, stop); }) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"Drill", describe(rules_, " · "), quiz_ ? quiz_->score() : ""};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        canvas.fill(area, "felt");
        if (!quiz_) {
            canvas.line(area.row(area.height / 2), "Shuffling…", "felt.title", kit::Align::centre);
            return;
        }
        const DrillQuestion& question = quiz_->question();
        const QuestionWords words(question, answer_, area.width - 2);
        if (question.tray) {
            const QuestionLayout layout(area);
            layout.draw_surroundings(canvas, "True count");
            const kit::Size tray = layout.titled.large() ? kit::Size{4 * tray_width, 20}
                                                         : kit::Size{2 * tray_width + 2, 17};
            draw_tray(canvas, layout.picture.centred(tray), *question.tray);
            words.draw(canvas, layout);
            buttons_.draw(canvas, layout.buttons, true, answer_ ? Entry{} : count_.entry(""));
            return;
        }
        const TableLayout layout(area, canvas.look());
        draw_table(canvas, layout, art_,
                   {.moment = {state_of(question)},
                    .lettering = lettering_for(rules_),
                    .message = words.message,
                    .message_role = words.role,
                    .remark = words.remark});
        buttons_.draw(canvas, layout.buttons, true);
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table = buttons_.bindings(now);
        if (quiz_ && !answer_ && quiz_->question().kind == DrillQuestion::Kind::count) {
            count_.add_bindings(table);
        }
        table.push_back(kit::back_binding());
        return table;
    }

    Transition update(Millis /*now*/) override {
        if (auto chart = job_.take()) {
            quiz_.emplace(kind_, chart->value(), casino_sums(services_.archive),
                          services_.preferences, services_.seeds.next());
            ask();
        }
        return {};
    }

    [[nodiscard]] std::string_view help_page() const override { return "blackjack-drill"; }

private:
    [[nodiscard]] std::vector<Button> answer_buttons() {
        const DrillQuestion& question = quiz_->question();
        if (question.kind == DrillQuestion::Kind::count) {
            return {count_.answer_button([this](int count) { answer(count); })};
        }
        if (question.kind == DrillQuestion::Kind::yes_or_no) {
            return {{"Insure", 'y', "Take insurance", [this](Millis) { return answer(1); }},
                    {"Decline", 'n', "Play on without it", [this](Millis) { return answer(0); }}};
        }
        const Turn turn = Turn::of(question.hand);
        return buttons_for_actions(
            rules_, [&](Action action) { return allows(rules_, turn, action); },
            [this, turn](Action action, Millis) {
                const std::string_view reason = obstacle(rules_, turn, action);
                return reason.empty() ? answer(static_cast<int>(action))
                                      : Transition::refuse({std::string(reason)});
            });
    }

    void ask() {
        answer_.reset();
        buttons_ = {answer_buttons(), 0};
    }

    Transition answer(int given) {
        answer_ = given;
        quiz_->answer(given);
        std::vector<Button> buttons{{"Next", 'n', "Go on to another question", [this](Millis) {
                                         quiz_->next();
                                         ask();
                                         return Transition{};
                                     }}};
        if (kind_.exercise == Exercise::chart) {
            const DrillQuestion& question = quiz_->question();
            const Situation cell =
                situation_of(rules_, Turn::of(question.hand), value_of(question.up));
            buttons.push_back(
                {"Chart", 'c', "See this hand in the strategy chart", [this, cell](Millis) {
                     return Transition::push(chart_screen(services_.worker, rules_, cell));
                 }});
        }
        buttons_ = {std::move(buttons), 0};
        return {};
    }

    kit::Services services_;
    Rules rules_;
    QuizKind kind_;
    control::Job<std::optional<Chart>> job_;
    std::optional<Quiz> quiz_;
    std::optional<int> answer_;
    CountEntry count_;
    ButtonRow buttons_;
    TableArt art_;
};

}  // namespace

kit::ScreenPtr drill_screen(const kit::Services& services, const Rules& rules,
                            const QuizKind& kind) {
    if (kind.exercise == Exercise::countdown) {
        return countdown_screen(services);
    }
    return std::make_unique<DrillScreen>(services, rules, kind);
}

}  // namespace arcade::blackjack
