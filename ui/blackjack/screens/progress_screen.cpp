#include <fmt/format.h>

#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class ProgressScreen final : public kit::Screen {
public:
    explicit ProgressScreen(std::vector<Progress> all) : all_(std::move(all)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Progress", "Blackjack drills", fmt::format("{} of {}", shown_ + 1, all_.size())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-drill"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const auto& [name, summary, measure, series, scale] = all_[shown_];
        const kit::Rect page = kit::draw_framed_page(canvas, area, "Progress", {130, 38});
        canvas.rest_cursor(canvas.line(page, name, "accent"));
        canvas.line(page.row(1), summary, "text");
        canvas.line(page.row(3), series.empty() ? "A right count starts the chart." : measure,
                    "dim");
        kit::draw_chart(canvas, page.below(4), {.values = series, .baseline = 0, .top = scale},
                        "good", "dim");
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::left, Key::right, Key::tab, Key::enter},
                 "←→",
                 all_.size() > 1 ? "drill" : "",
                 "See another drill's progress",
                 [this](Key pressed) {
                     shown_ =
                         kit::cycle(shown_, direction_of(pressed), static_cast<int>(all_.size()));
                     return kit::Transition{};
                 }},
                kit::back_binding()};
    }

private:
    std::vector<Progress> all_;
    int shown_ = 0;
};

}  // namespace

Result<kit::ScreenPtr> progress_screen(Preferences& preferences) {
    std::vector<Progress> all = progress_in(preferences);
    if (all.empty()) {
        return Error{"There is nothing to show until you have done a drill."};
    }
    return {std::make_unique<ProgressScreen>(std::move(all))};
}

}  // namespace arcade::blackjack
