#include "engine/core/text.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

/// Places for up to three pictures, as many as have room.
std::vector<kit::Rect> picture_places(kit::Rect area) {
    const auto side_by_side = [](kit::Rect row) {
        const int width = (row.width - 1) / 2;
        return std::vector{row.left_columns(width), row.right_columns(width)};
    };
    constexpr int least_rows = 9;
    if (area.height <= 2 * least_rows) {
        return area.width > 44 ? side_by_side(area.top_rows(area.height / 3 * 3))
                               : std::vector{area};
    }
    const int lower_rows =
        std::max(least_rows, std::min(area.height - 18, area.height / 2) / 3 * 3);
    const kit::Rect lower = area.bottom_rows(lower_rows);
    std::vector<kit::Rect> places = area.width > 60 ? side_by_side(lower) : std::vector{lower};
    places.insert(places.begin(), area.top_rows(area.height - lower_rows - 1));
    return places;
}

/// The name, and the colours of good and bad news.
void draw_sample_words(kit::Canvas& canvas, kit::Rect row, const std::string& name) {
    const auto before = [row](kit::Point word) { return row.left_columns(word.x - row.x - 2); };
    const kit::Point lost = canvas.line(row, "× lost", "bad", kit::Align::right);
    const kit::Point won = canvas.line(before(lost), "✓ won", "good", kit::Align::right);
    canvas.line(before(won), name, "title");
}

/// A change shows at once, everywhere, and is kept at once.
class SettingsScreen final : public kit::Form {
public:
    explicit SettingsScreen(const Context& context)
        : context_(context), settings_(context.settings), kept_(settings_) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Settings"}; }
    [[nodiscard]] std::string_view help_page() const override { return "settings"; }
    [[nodiscard]] kit::Millis animation_end() const override { return sample_.end(); }

    kit::Transition update(kit::Millis now) override {
        if (settings_.pace != kept_.pace) {
            sample_ = {now, 700};
        }
        if (settings_ != kept_) {
            keep_changes();
        }
        return Form::update(now);
    }

private:
    /// Only what the player changed here is kept, not what an option overrides for this run.
    void keep_changes() {
        const Fields before = std::exchange(kept_, settings_).encode();
        Fields changes = settings_.encode();
        std::erase_if(changes,
                      [&](const auto& field) { return before.at(field.first) == field.second; });
        context_.services.preferences.remember(kit::Settings::preference, changes);
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        const int pace = static_cast<int>(settings_.pace);
        kit::Field name = kit::text_field(
            "Name", settings_.name, kit::longest_name,
            context_.catalogue.players != nullptr
                ? "What the games call you. For somebody else, use Players on the home screen."
                : "What the games call you, in up to 16 characters.");
        name.value = name.value.empty() ? "(type one)" : name.value;
        return {
            std::move(name),
            {"Theme", capitalised(settings_.theme),
             "High-contrast is safe for every kind of colour blindness.",
             [this](int step) {
                 settings_.theme = kit::cycle_through(kit::theme_names, settings_.theme, step);
             }},
            {"Animation", capitalised(kit::pace_names[pace]),
             "How fast pieces drop, dice tumble and cards turn.",
             [this, pace](int step) {
                 settings_.pace =
                     static_cast<kit::Pace>(kit::cycle(pace, step, kit::pace_names.size()));
             }},
            kit::field_of(control::switch_setting(
                {"Characters", "Choose ASCII if your font lacks blocks, lines or suits."},
                settings_.ascii, "Unicode", "ASCII only")),
            kit::field_of(control::switch_setting(
                {"Colour", "Everything can be told apart without colour too."}, settings_.colour,
                "Off", "On")),
            kit::field_of(control::switch_setting(
                {"Disc marks", "O and X on the discs. High-contrast always has them."},
                settings_.marks, "When needed", "Always")),
            kit::button_field("Done", "Changes are kept as you make them.", kit::Transition::pop)};
    }

    /// The games' own pictures, which slide in to show the animation's speed.
    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        const std::vector<GameDescription>& games = context_.catalogue.games;
        const std::vector<kit::Rect> places = picture_places(area.top_rows(area.height - 1));
        for (std::size_t i = 0; i < std::min(places.size(), games.size()); ++i) {
            kit::Rect picture = places[i];
            picture.x += kit::between(area.width, 0, kit::ease_out(sample_.progress(now)));
            const kit::Canvas::Clip clip(canvas, picture);
            games[i].picture(canvas, picture);
        }
        draw_sample_words(canvas, area.row(places.back().bottom() - area.y),
                          settings_.shown_name());
    }

    const Context& context_;
    kit::Settings& settings_;
    kit::Settings kept_;
    kit::Span sample_;
};

}  // namespace

kit::ScreenPtr settings_screen(const Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}  // namespace arcade::home
