#include <fmt/format.h>

#include "ui/connect/control/exercise.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/connect/screens/board_screen.hpp"
#include "ui/connect/screens/puzzle_panel.hpp"

namespace arcade::connect {
namespace {

class ExerciseScreen final : public BoardScreen<ExerciseController> {
public:
    using BoardScreen::BoardScreen;

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {controller_.title(), "", controller_.place()};
    }

    [[nodiscard]] std::string_view help_page() const override { return "lessons"; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = layout_in(area);
        Scene shown = scene(now, !controller_.played());
        shown.numbered = true;
        draw_scene(canvas, layout.board, shown);
        const Reason comment = controller_.comment().value_or(Reason{.text = "…"});
        light_cells(canvas, layout.board, shown, comment.cells);
        draw_tutor_panel(canvas, layout.panel,
                         {heading(), {services_.sides().reword(comment.text)}}, face());
        if (controller_.played()) {
            canvas.rest_cursor(layout.panel.origin());
        }
        draw_celebration(canvas, area, layout.board, now);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table = board_bindings(!controller_.played());
        add_why_binding(table, controller_.exercise().board,
                        controller_.comment().value_or(Reason{}), services_);
        table.push_back(kit::back_binding());
        return table;
    }

private:
    bool show(const Event& event, Millis now) override {
        if (event.kind == Event::Kind::result && !controller_.played()) {
            aim_.point_at(controller_.hinted_column().value());
        } else if (event.kind == Event::Kind::result && controller_.is_flawless()) {
            celebrate("Done!", now);
        }
        return false;
    }

    [[nodiscard]] TutorFace face() const {
        if (controller_.solved()) {
            return {"Right!", Mood::happy};
        }
        return {"Your move", controller_.played() ? Mood::sad : Mood::calm};
    }

    [[nodiscard]] PanelText heading() const {
        if (controller_.played()) {
            return controller_.solved() ? PanelText{"Right!", "good"}
                                        : PanelText{"Not that one.", "bad"};
        }
        const Side side = board().to_move();
        const std::optional<Column> hinted = controller_.hinted_column();
        return {fmt::format("You are {}.{}", services_.sides().of(side),
                            hinted ? fmt::format(" Hint: play {}.", hinted->letter()) : ""),
                label_role(disc_colour(side, DiscColour::red))};
    }
};

}  // namespace

kit::ScreenPtr exercise_screen(Exercises exercises, const ScreenServices& services) {
    return std::make_unique<ExerciseScreen>(services, std::move(exercises));
}

}  // namespace arcade::connect
