#include <algorithm>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/ladder_view.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

class SetUpScreen final : public kit::Form {
public:
    SetUpScreen(const Options& options, ScreenServices services)
        : services_(std::move(services)),
          ladder_(LadderProgress::current(services_.archive, services_.preferences)),
          set_up_(options) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {game_name(set_up_.shape), "new game", rating_line(ladder_)};
    }

    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

    void resize(kit::Size area) override { wide_footer_ = area.width >= 60; }

private:
    /// The ladder is in view beside it, so its arrows climb that. In a narrow footer they would
    /// crowd out Enter.
    kit::Field start_button() {
        const bool is_held_back = ladder_.open_game() && Game(set_up_.options(), {}).rated();
        kit::Field button = kit::button_field(
            "Start",
            is_held_back ? "It will be casual, because a rated game is still open."
                         : set_up_.opponent_setting().help,
            [this] { return start(); });
        if (const std::optional<Level> level = set_up_.opponent; level && wide_footer_) {
            button.value = "Rung";
            button.step = [this, from = *level](int step) {
                set_up_.opponent = kit::cycle_through(all_levels, from, step);
            };
        }
        return button;
    }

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
        if (const auto open = ladder_.open_game(); open && set_up_.options().start == Board()) {
            rows.push_back(kit::button_field("Continue",
                                             "Go on with your rated game against " +
                                                 opponent_at(open->opponent).full_name() + ".",
                                             [this, id = open->id] {
                                                 return kit::Transition::replace(
                                                     screen_for(RatedGameInPlay{id}, services_));
                                             }));
        }
        rows.push_back(start_button());
        rows.push_back(
            kit::button_field("Puzzles", "A puzzle of the day, defences, and a three-minute rush.",
                              [this] { return kit::Transition::push(puzzle_menu(services_)); }));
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
    bool wide_footer_ = false;
};

}  // namespace

kit::ScreenPtr set_up_screen(const Options& options, const ScreenServices& services) {
    return std::make_unique<SetUpScreen>(options, services);
}

}  // namespace arcade::connect
