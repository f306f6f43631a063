#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/art/picture.hpp"
#include "ui/blackjack/art/tray.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

/// What a drill is like.
struct DrillSample {
    /// With none, it is the discard tray.
    std::vector<Face> cards;
    std::string_view question;
};

DrillSample sample_of(const QuizKind& kind) {
    const auto hand = [](Rank first, Rank second) {
        return std::vector<Face>{Card{first, Suit::spades}, Card{second, Suit::hearts}};
    };
    if (kind.exercise == Exercise::countdown) {
        return {{Face{}, Card{Rank::five, Suit::diamonds}}, "What is the count?"};
    }
    if (kind.exercise == Exercise::true_count) {
        return {{}, "Running +8. True count?"};
    }
    if (kind.exercise == Exercise::indices) {
        return {hand(Rank::king, Rank::queen), "Split against a 6, at +4?"};
    }
    if (kind.only == Situation::Shape::soft) {
        return {hand(Rank::ace, Rank::seven), "Double against a 4?"};
    }
    if (kind.only == Situation::Shape::pair) {
        return {hand(Rank::eight, Rank::eight), "Split against an ace?"};
    }
    return kind.only ? DrillSample{hand(Rank::nine, Rank::three), "Hit against a 2?"}
                     : DrillSample{hand(Rank::jack, Rank::six), "Hit against a 7?"};
}

void draw_sample(kit::Canvas& canvas, kit::Rect cloth, const DrillSample& sample) {
    canvas.fill(cloth, "felt");
    const kit::Rect page = cloth.inset(1, 0).centred({cloth.width, cloth.height >= 22 ? 19 : 11});
    const kit::Rect picture = page.top_rows(page.height - 2);
    if (sample.cards.empty()) {
        draw_tray(canvas, picture.centred({2 * tray_width, picture.height}),
                  {.cards = 2 * cards_in_deck, .decks = 6});
    } else {
        draw_hand(canvas, picture, sample.cards);
    }
    canvas.line(page.bottom_rows(1), sample.question, "felt.title", kit::Align::centre);
}

class DrillsScreen final : public BlackjackForm {
public:
    DrillsScreen(kit::Services services, const Rules& rules)
        : BlackjackForm({"Drills", shorthand(rules)}, "blackjack-drill"),
          services_(std::move(services)),
          rules_(rules) {}

    void uncover() override { progress_ = progress_in(services_.preferences); }

private:
    /// A sample of the selected drill and the record in it, or else the record in each.
    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        if (selected_row() >= std::ssize(quiz_kinds())) {
            draw_records(canvas, area);
            return;
        }
        const QuizKind& kind = quiz_kinds()[selected_row()];
        draw_sample(canvas, area.top_rows(area.height - 1), sample_of(kind));
        const auto tried = std::ranges::find(progress_, title_of(kind.exercise), &Progress::title);
        canvas.line(area.bottom_rows(1),
                    tried == progress_.end() ? "Not tried yet." : tried->summary, "dim",
                    kit::Align::centre);
    }

    void draw_records(kit::Canvas& canvas, kit::Rect area) const {
        kit::Rect list =
            area.centred({30, std::max(1, 3 * static_cast<int>(progress_.size()) - 1)});
        if (progress_.empty()) {
            canvas.line(list, "No drills done yet.", "dim", kit::Align::centre);
        }
        for (const Progress& progress : progress_) {
            canvas.line(list, progress.title, "title");
            canvas.line(list.row(1), progress.summary, "dim");
            list = list.below(3);
        }
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows;
        for (const QuizKind& kind : quiz_kinds()) {
            rows.push_back(kit::button_field(
                std::string(kind.title), fmt::format("{}.", kind.help), [this, &kind] {
                    return kit::Transition::push(drill_screen(services_, rules_, kind));
                }));
        }
        rows.push_back(kit::button_field(
            "Progress", "How your drills have gone, over time.",
            [this] { return kit::Transition::open(progress_screen(services_.preferences)); }));
        rows.push_back(kit::button_field(
            "Coaching", "Your count, and how many of its indices you are learning.",
            [this] { return kit::Transition::push(coaching_screen(services_.preferences)); }));
        return rows;
    }

    kit::Services services_;
    Rules rules_;
    std::vector<Progress> progress_ = progress_in(services_.preferences);
};

}  // namespace

kit::ScreenPtr drills_screen(const kit::Services& services, const Rules& rules) {
    return std::make_unique<DrillsScreen>(services, rules);
}

}  // namespace arcade::blackjack
