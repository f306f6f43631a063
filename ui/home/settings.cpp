#include "engine/core/text.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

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
        kit::Field name = kit::text_field("Name", settings_.name, kit::longest_name,
                                          "What the games call you, in up to 16 characters.");
        name.value = name.value.empty() ? "(type one)" : name.value;
        std::vector<kit::Field> rows{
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
            kit::switch_field("Characters", settings_.ascii, "Unicode", "ASCII only",
                              "Choose ASCII if your font lacks blocks, lines or suits."),
            kit::switch_field("Colour", settings_.colour, "Off", "On",
                              "Everything can be told apart without colour too."),
            kit::button_field("Done", "Changes are kept as you make them.", kit::Transition::pop)};
        for (const Activity& page : context_.catalogue.settings) {
            rows.push_back(kit::button_field(page.label, "", [this, &page] {
                return kit::Transition::open(page.screen(context_.services));
            }));
        }
        return rows;
    }

    /// The games' own pictures, which slide in to show the animation's speed.
    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        constexpr int least_rows = 9;
        const int count = static_cast<int>(context_.catalogue.games.size());
        const int shown = std::clamp(area.height / least_rows, 1, count);
        const int pitch = (area.height + 1) / shown;
        for (int i = 0; i < shown; ++i) {
            kit::Rect picture = area.below(i * pitch).top_rows(pitch - 1);
            picture.x += kit::between(area.width, 0, kit::ease_out(sample_.progress(now)));
            const kit::Canvas::Clip clip(canvas, picture);
            context_.catalogue.games[i].picture(canvas, picture);
        }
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
