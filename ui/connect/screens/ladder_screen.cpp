

#include "engine/connect/opponent.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/ladder_view.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

class LadderScreen final : public kit::Screen {
public:
    explicit LadderScreen(ScreenServices services)
        : services_(std::move(services)),
          progress_(LadderProgress::current(services_.archive, services_.preferences)),
          chosen_(progress_.suggested()) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Ladder", "Connect Four", rating_line(progress_)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "ladder"; }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const bool stairs = area.size().holds(staircase_size);
        const kit::Rect page =
            stairs ? area.centred({190, 55}) : area.inset(1, 0).centred({area.width, 34});
        kit::Rect manner = page.bottom_rows(2);
        if (stairs) {
            // It goes under the stairs.
            const kit::Rect corner = page.right_columns(page.width * 2 / 5).bottom_rows(14);
            draw_staircase(canvas, page, progress_, chosen_);
            kit::draw_large_text(canvas, corner.top_rows(6), opponent_at(chosen_).name);
            manner = corner.below(7);
        } else {
            draw_ladder(canvas, page.top_rows(page.height - 2), progress_, chosen_);
        }
        kit::draw_paragraph(canvas, manner, opponent_at(chosen_).manner, "text",
                            kit::Align::centre);
        canvas.rest_cursor(manner.origin());
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        return {{{Key::up, Key::down},
                 "↑↓",
                 "choose",
                 "Go up or down a rung",
                 [this](Key pressed) {
                     chosen_ = kit::cycle_through(all_levels, chosen_, -direction_of(pressed));
                     return kit::Transition{};
                 }},
                {{Key::enter, Key::space},
                 "Enter",
                 "play",
                 "Start a game against this opponent",
                 [this](Key) {
                     return kit::Transition::replace(
                         screen_for(NewGame{{.computer = chosen_}}, services_));
                 }},
                kit::back_binding()};
    }

private:
    ScreenServices services_;
    LadderProgress progress_;
    Level chosen_;
};

}  // namespace

kit::ScreenPtr ladder_screen(const ScreenServices& services) {
    return std::make_unique<LadderScreen>(services);
}

}  // namespace arcade::connect
