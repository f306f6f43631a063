#include <algorithm>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/ladder_view.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/form.hpp"

namespace arcade::connect {
namespace {

class SetUpScreen final : public kit::Form {
public:
    SetUpScreen(const Options& options, ScreenServices services)
        : services_(std::move(services)),
          ladder_(LadderProgress::current(services_.archive, services_.preferences)),
          set_up_(options) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {game_name(set_up_.shape), set_up_.opponent ? "new game" : "two players",
                set_up_.opponent ? rating_line(ladder_) : ""};
    }

    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

private:
    std::vector<kit::Field> fields(Millis /*now*/) override {
        Shape& shape = set_up_.shape;
        shape.connect = std::clamp(shape.connect, 2, std::max({2, shape.rows, shape.columns}));
        const std::string& theme = services_.settings.theme;
        std::vector<kit::Field> rows = kit::fields_of(
            control::joined({{set_up_.opponent_setting()},
                             set_up_.player_settings(colour_name(DiscColour::red, theme),
                                                     colour_name(DiscColour::black, theme)),
                             shape_settings(shape),
                             set_up_.last_settings()}));
        start_row_ = static_cast<int>(rows.size());
        rows.push_back(kit::button_field(
            "Start",
            held_back_note(ladder_, set_up_.options()).value_or(set_up_.opponent_setting().help),
            [this] { return start(); }));
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const Options chosen = set_up_.options();
        const bool about_to_climb = selected_row() >= start_row_ && chosen.start == Board();
        if (chosen.computer && (selected_row() == 0 || about_to_climb)) {
            draw_ladder(canvas, area, ladder_, *chosen.computer);
        } else {
            draw_scene(canvas, fit_board(area, set_up_.shape),
                       {chosen.start, chosen.opener_colour, Column{set_up_.shape.columns / 2}});
        }
    }

    kit::Transition start() {
        const Result<Options> chosen = set_up_.accept(services_.archive, services_.preferences);
        return chosen ? kit::Transition::replace(screen_for(NewGame{*chosen}, services_))
                      : kit::Transition::refuse(chosen.error());
    }

    ScreenServices services_;
    LadderProgress ladder_;
    SetUp set_up_;
    int start_row_ = 0;
};

}  // namespace

kit::ScreenPtr set_up_screen(const Options& options, const ScreenServices& services) {
    return std::make_unique<SetUpScreen>(options, services);
}

}  // namespace arcade::connect
