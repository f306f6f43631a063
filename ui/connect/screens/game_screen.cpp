#include <utility>

#include "engine/connect/notation.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/screens/game_view.hpp"
#include "ui/connect/screens/hint_panel.hpp"
#include "ui/connect/screens/play_screen.hpp"

namespace arcade::connect {
namespace {

class GameScreen final : public PlayScreen<GameController> {
public:
    using PlayScreen::PlayScreen;

    [[nodiscard]] kit::Header header(Millis now) const override {
        const MatchScore score = is_still(now) ? game().score() : options().score;
        return {.title = game_name(board().shape()),
                .detail = detail(),
                .status = match_line(options(), score, services_.settings)};
    }

    [[nodiscard]] std::string_view help_page() const override { return "connect"; }

    /// The game's time stands still while another screen covers it, and so does not update it.
    void tick(Millis real_time) override {
        time_covered_ += std::exchange(covered_, true) ? real_time - last_tick_ : 0;
        last_tick_ = real_time;
        PlayScreen::tick(real_time - time_covered_);
    }

    [[nodiscard]] std::optional<Millis> next_tick_in() const override {
        return covered_ ? std::nullopt : PlayScreen::next_tick_in();
    }

    kit::Transition update(Millis now) override {
        covered_ = false;
        kit::Transition next = PlayScreen::update(now);
        hints_.update(controller_, services_.game);
        if (controller_.ending() && next.pops == 0 && !next.pushed) {
            next.pushed = result_box();
        }
        return next;
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{aim_.arrows(), drop_binding()};
        if (!game().finished()) {
            table = board_bindings(true);
        }
        table.push_back(kit::pause_binding(
            [this] { return kit::pause_menu(kit::choices_of(controller_.actions())); }));
        return table;
    }

private:
    [[nodiscard]] const Game& game() const { return controller_.game(); }
    [[nodiscard]] const Options& options() const { return game().options(); }
    [[nodiscard]] DiscColour opener_colour() const override { return options().opener_colour; }

    [[nodiscard]] std::string detail() const {
        if (options().best_of > 0) {
            return "best of " + std::to_string(options().best_of);
        }
        if (game().rated()) {
            return "rated";
        }
        return options().computer ? "unrated" : "";
    }

    bool show(const Event& event, Millis now) override {
        if (PlayScreen::show(event, now)) {
            return true;
        }
        if (controller_.ending()) {
            // In the box a trophy is a caption, with a star for its full stop.
            details_.push_back(event.kind == Event::Kind::trophy
                                   ? "★ " + event.text.substr(0, event.text.size() - 1)
                                   : event.text);
        }
        return controller_.ending().has_value();
    }

    void draw_panel(kit::Canvas& canvas, const Layout& layout, const Scene& scene) const override {
        constexpr int hint_rows = 9;
        const bool with_hints = controller_.hints_on() && !game().finished();
        const std::optional<GameEnding>& ending = controller_.ending();
        hints_.draw_on_board(canvas, layout.board, scene);
        kit::Rect rest =
            draw_opponents(canvas, layout, game(),
                           with_notes(players(), game(), controller_.opponent_is_guessing()),
                           with_hints ? hint_rows : 3);
        if (with_hints) {
            rest = hints_.draw(canvas, rest, aim_.column());
        }
        const int hidden =
            ending ? rows_under_result(layout, game(), ending->headline, details_) : 0;
        draw_moves(canvas, rest.top_rows(rest.height - hidden), board(), options().opener_colour);
        if (ending && !holds_result_box(layout)) {
            draw_details(canvas, layout, game(), details_);
        }
    }

    kit::ScreenPtr result_box() {
        kit::Dialog box = kit::result_dialog(controller_.ending()->headline, details_,
                                             kit::choices_of(controller_.actions()));
        box.title_alone_in_strip = true;
        box.widest = result_width;
        box.place = [this](kit::Rect area, kit::Size size) {
            return place_result_box(game(), area, size);
        };
        return kit::dialog_screen(std::move(box));
    }

    HintPanel hints_;
    /// How it ended, the match, the rating and any trophies.
    std::vector<std::string> details_;
    bool covered_ = true;
    Millis last_tick_ = 0;
    Millis time_covered_ = 0;
};

}  // namespace

kit::ScreenPtr game_screen(Session<Game> session, const ScreenServices& services, bool hints_on) {
    return std::make_unique<GameScreen>(services, std::move(session), hints_on);
}

}  // namespace arcade::connect
