#include <fmt/format.h>

#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/art/table_view.hpp"
#include "ui/blackjack/art/tray.hpp"
#include "ui/blackjack/control/drills.hpp"
#include "ui/blackjack/screens/prompt_row.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

/// For a question that has one picture in place of the table.
struct QuestionLayout {
    kit::Rect picture;
    kit::Rect message;
    kit::Rect buttons;
    kit::Rect remark;
    bool large = false;
};

/// Draws what a large window adds, which is a title and the table's edge, and lays out the rest.
QuestionLayout draw_question_page(kit::Canvas& canvas, kit::Rect area, std::string_view heading) {
    const kit::Page titled = kit::lay_out_page(area, {110, 32});
    kit::Rect page = area.inset(1, 0).centred({area.width, 24});
    if (titled.large()) {
        kit::draw_title(canvas, titled, heading, "banner");
        kit::draw_frame(canvas, titled.body, "felt.line");
        page = kit::inside_frame(titled.body).inset(0, 1);
    }
    const int gap = page.height >= 20 ? 1 : 0;
    const kit::Rect remark = page.bottom_rows(1);
    const kit::Rect buttons = remark.row(-1 - gap);
    const kit::Rect message = buttons.row(-1 - gap);
    return {page.top_rows(message.y - page.y - 1).below(gap), message, buttons, remark,
            titled.large()};
}

/// It says the question and its note, or else the verdict and the details that fit in that width.
Scene scene_about(const DrillQuestion& question, std::optional<int> answer, int width) {
    if (!answer) {
        return {.message = question.prompt, .remark = question.note};
    }
    Scene scene{.message = question.feedback(*answer)};
    scene.message_role = question.is_right(*answer) ? role_for(1) : scene.alert_role;
    for (const std::string& detail : question.details) {
        const std::string longer = scene.remark + (scene.remark.empty() ? "" : "  ") + detail;
        if (kit::width_of(longer) > width) {
            break;
        }
        scene.remark = longer;
    }
    return scene;
}

void draw_question_words(kit::Canvas& canvas, const QuestionLayout& layout, const Scene& scene) {
    draw_message(canvas, layout.message, scene);
    canvas.line(layout.remark, scene.remark, "felt.text", kit::Align::centre);
}

TableState state_of(const DrillQuestion& question) {
    TableState table;
    table.dealer.cards = {question.up};
    table.dealer.cards.resize(question.rules.hole_card ? 2 : 1);
    // With an ace, 11 and not "1 or 11": the choice is not the player's.
    table.dealer.total = Total{}.plus(value_of(question.up));
    table.dealer.closed = true;
    table.hands[0].cards.assign(question.hand.cards().begin(), question.hand.cards().end());
    table.hands[0].total = question.hand.total();
    return table;
}

class QuizScreen final : public kit::Screen {
public:
    QuizScreen(const kit::Services& services, const Rules& rules, const QuizKind& kind)
        : services_(services),
          rules_(rules),
          by_count_(kind.exercise == Exercise::indices),
          controller_(services, rules, kind) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        const std::optional<Quiz>& quiz = controller_.quiz();
        return {"Drill", shorthand(rules_), quiz ? quiz->score() : ""};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        canvas.fill(area, "felt");
        const std::optional<Quiz>& quiz = controller_.quiz();
        if (!quiz) {
            canvas.line(area.row(area.height / 2),
                        by_count_ ? "Working out the indices…" : "Shuffling…", "felt.title",
                        kit::Align::centre);
            return;
        }
        const DrillQuestion& question = quiz->question();
        Scene scene = scene_about(question, controller_.answer(), area.width - 2);
        if (question.tray) {
            const QuestionLayout layout = draw_question_page(canvas, area, "True count");
            const kit::Size tray =
                layout.large ? kit::Size{4 * tray_width, 20} : kit::Size{2 * tray_width + 2, 17};
            draw_tray(canvas, layout.picture.centred(tray), *question.tray);
            draw_question_words(canvas, layout, scene);
            row_.draw(canvas, layout.buttons);
            return;
        }
        const TableLayout layout(area, canvas.appearance());
        scene.moment = {state_of(question)};
        scene.lettering = lettering_for(rules_);
        draw_table(canvas, layout, art_, scene);
        row_.draw(canvas, layout.buttons);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return row_.bindings(kit::back_binding());
    }

    Transition update(Millis /*now*/) override {
        const Status begun = controller_.advance();
        return begun ? row_.update() : Transition::report(begun);
    }

    [[nodiscard]] std::string_view help_page() const override { return "blackjack-drill"; }

private:
    /// It opens on the question's hand.
    [[nodiscard]] kit::ScreenPtr chart() const {
        const DrillQuestion& question = controller_.quiz().value().question();
        return chart_screen(services_, rules_,
                            situation_of(rules_, Turn::of(question.hand), value_of(question.up)));
    }

    kit::Services services_;
    Rules rules_;
    bool by_count_;
    QuizController controller_;
    PromptRow row_{controller_, [this](Page) { return chart(); }};
    TableArt art_;
};

class CountdownScreen final : public kit::Screen {
public:
    explicit CountdownScreen(const kit::Services& services)
        : controller_(services), row_(controller_, [&kept = services.preferences](Page) {
              return progress_screen(kept);
          }) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        const kit::Millis taken = controller_.time_taken();
        return {"Countdown", capitalised(controller_.system().title()),
                controller_.running() ? fmt::format("{} s", taken / 1000) : in_seconds(taken)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-drill"; }

    void tick(kit::Millis real_time) override { controller_.tick(real_time); }
    Transition update(Millis /*now*/) override { return row_.update(); }

    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return controller_.next_tick_in();
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const Countdown& deck = controller_.deck();
        canvas.fill(area, "felt");
        const QuestionLayout layout = draw_question_page(canvas, area, "Countdown");
        CardSize size = canvas.appearance().pixels() ? CardSize::large : CardSize::normal;
        while (size > CardSize::small && !layout.picture.size().holds(size_of(size))) {
            size = smaller(size);
        }
        art_.draw(canvas, layout.picture.centred(size_of(size)).origin(),
                  controller_.running() ? Face{deck.cards[controller_.turned() - 1]} : Face{},
                  size);
        if (controller_.counted_down()) {
            draw_question_words(
                canvas, layout,
                scene_about(deck.question, controller_.answer(), layout.remark.width));
            row_.draw(canvas, layout.buttons);
            return;
        }
        if (!controller_.running()) {
            kit::draw_paragraph(canvas,
                                {layout.buttons.x, layout.buttons.y, layout.buttons.width, 2},
                                controller_.system().describe(), "felt", kit::Align::centre);
        }
        canvas.rest_cursor(
            canvas.line(layout.message,
                        controller_.running()
                            ? fmt::format("Card {} of {}", controller_.turned(), deck.cards.size())
                            : "Enter turns a card. Keep the count.",
                        "felt.title", kit::Align::centre));
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return row_.bindings(kit::back_binding());
    }

private:
    CountdownController controller_;
    PromptRow row_;
    CardArt art_;
};

}  // namespace

kit::ScreenPtr drill_screen(const kit::Services& services, const Rules& rules,
                            const QuizKind& kind) {
    if (kind.exercise == Exercise::countdown) {
        return std::make_unique<CountdownScreen>(services);
    }
    return std::make_unique<QuizScreen>(services, rules, kind);
}

}  // namespace arcade::blackjack
