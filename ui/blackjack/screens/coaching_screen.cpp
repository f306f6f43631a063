#include "engine/core/text.hpp"
#include "ui/blackjack/art/picture.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/plan_view.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

/// The ten values from the 2 to the ace, in two rows, each card above what it adds to the count.
void draw_tags(kit::Canvas& canvas, kit::Rect area, const CountingSystem& system) {
    constexpr int columns = 5;
    const kit::Size place{area.width / columns, area.height / 2};
    for (int index = 0; index < 2 * columns; ++index) {
        const Card card{index + 2 > 10 ? Rank::ace : static_cast<Rank>(index + 2),
                        all_suits[index % all_suits.size()]};
        const kit::Rect box{area.x + index % columns * place.width,
                            area.y + index / columns * place.height, place.width, place.height};
        const int tag = system.tag(value_of(card));
        draw_hand(canvas, box.top_rows(box.height - 1), std::array<Face, 1>{card});
        canvas.line(box.bottom_rows(1), signed_count(tag / 2.0), tag == 0 ? "dim" : "accent",
                    kit::Align::centre);
    }
}

class CoachingScreen final : public BlackjackForm {
public:
    CoachingScreen(CoachSettings settings, std::function<void(const CoachSettings&)> changed)
        : BlackjackForm({"Coaching", "what you are learning"}, "blackjack-casino"),
          settings_(std::move(settings)),
          changed_(std::move(changed)) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows = kit::fields_of(settings_of(settings_));
        rows[1] = typed_field(setting_of(settings_, count_setting), count_);
        rows[2] = typed_field(setting_of(settings_, top_setting), top_);
        if (count_.status()) {
            rows[1].explanation = settings_.system.describe() + " Or type ten tags, from A to 10.";
        }
        rows.back() = ramp_field(ramp_);
        rows.push_back(kit::button_field("Save", settings_.describe(), [this] { return save(); }));
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        // With its tag, and a column between it and the next.
        kit::Size card{6, 5};
        for (const CardSize size : {CardSize::medium, CardSize::normal}) {
            const kit::Size larger{size_of(size).width + 1, size_of(size).height + 1};
            card = area.size().holds({5 * larger.width, 2 * larger.height + 7}) ? larger : card;
        }
        const int gap = area.height >= 2 * card.height + 7 ? 1 : 0;
        const kit::Rect page = area.centred({5 * card.width, 2 * card.height + 5 + 2 * gap});
        canvas.line(page, capitalised(settings_.system.title()) + ": what a card counts",
                    "heading");
        const kit::Rect tags = page.below(1 + gap).top_rows(2 * card.height);
        draw_tags(canvas, tags, settings_.system);
        const Result<BetRamp> typed = parse_ramp(ramp_);
        draw_bets(canvas, page.below(tags.bottom() - page.y + 1), typed ? *typed : settings_.ramp);
    }

    kit::Transition save() {
        for (const Status& set :
             {count_.status(), top_.status(), settings_.set(ramp_setting, ramp_)}) {
            if (!set) {
                return kit::Transition::refuse(set.error());
            }
        }
        changed_(settings_);
        return kit::Transition::pop();
    }

    CoachSettings settings_;
    std::function<void(const CoachSettings&)> changed_;
    Draft count_;
    Draft top_;
    std::string ramp_ = to_string(settings_.ramp);
};

}  // namespace

kit::ScreenPtr coaching_screen(const CoachSettings& settings,
                               std::function<void(const CoachSettings&)> changed) {
    return std::make_unique<CoachingScreen>(settings, std::move(changed));
}

kit::ScreenPtr coaching_screen(Preferences& kept) {
    return coaching_screen(CoachSettings::recall(kept),
                           [&kept](const CoachSettings& settings) { settings.remember(kept); });
}

}  // namespace arcade::blackjack
