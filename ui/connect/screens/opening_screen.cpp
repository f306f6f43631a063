#include <fmt/format.h>

#include "ui/connect/control/opening.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/connect/screens/board_screen.hpp"
#include "ui/connect/screens/puzzle_panel.hpp"

namespace arcade::connect {
namespace {

class OpeningScreen final : public BoardScreen<OpeningController> {
public:
    using BoardScreen::BoardScreen;

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {controller_.title(),
                fmt::format("you are {}", services_.sides().of(controller_.side())),
                controller_.progress()};
    }

    [[nodiscard]] std::string_view help_page() const override { return "openings"; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = layout_in(area);
        Scene shown = scene(now, !is_over());
        shown.aiming_side = controller_.side();
        shown.numbered = true;
        const SideNames sides = services_.sides();
        draw_scene(canvas, layout.board, shown);
        light_cells(canvas, layout.board, shown, controller_.comment().cells);
        draw_tutor_panel(
            canvas, layout.panel,
            {{sides.reword(controller_.heading()), controller_.corrects() ? "bad" : "accent"},
             {sides.reword(controller_.comment().text)}},
            face());
        if (is_over()) {
            canvas.rest_cursor(layout.panel.origin());
        }
        draw_celebration(canvas, area, layout.board, now);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table = board_bindings(!is_over());
        add_why_binding(table, board(), controller_.comment(), services_);
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] bool is_over() const {
        return controller_.phase() == OpeningController::Phase::over;
    }

    /// The aim goes to a move as it is given, and not again when its reason arrives.
    bool show(const Event& event, Millis /*now*/) override {
        if (const std::optional<Column> column = controller_.shown_column();
            column && event.kind == Event::Kind::result &&
            (controller_.busy() || controller_.has_ended())) {
            aim_.point_at(*column);
        }
        return false;
    }

    [[nodiscard]] TutorFace face() const {
        if (is_over()) {
            return {board().over() ? "You win!" : "Done!", Mood::happy};
        }
        return {"Opening", controller_.corrects() ? Mood::sad : Mood::calm};
    }
};

}  // namespace

kit::ScreenPtr opening_screen(OpeningLine line, const ScreenServices& services) {
    return std::make_unique<OpeningScreen>(services, std::move(line));
}

}  // namespace arcade::connect
