#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/connect/control/rush.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board_screen.hpp"
#include "ui/connect/screens/puzzle_panel.hpp"
#include "ui/kit/lettering.hpp"

namespace arcade::connect {
namespace {

class RushScreen final : public BoardScreen<RushController> {
public:
    using BoardScreen::BoardScreen;

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {.title = "Puzzle rush",
                .status = fmt::format("{} solved  {}", rush().score(),
                                      clock_text(controller_.time_left()))};
    }

    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const bool ended = controller_.ended();
        const Layout layout = layout_in(area);
        draw_scene(canvas, layout.board, scene(now, is_still(now) && !ended));
        const kit::Rect panel = panel_text(layout.panel);
        const kit::Rect rest = draw_tutor_panel(canvas, panel, text(), face());
        kit::draw_large_text(
            canvas, rest.bottom_rows(std::min(rest.height, rest.width >= 44 ? 8 : 4)),
            ended ? std::to_string(rush().score()) : clock_text(controller_.time_left()));
        if (ended) {
            canvas.rest_cursor(panel.origin());
        }
        draw_celebration(canvas, area, layout.board, now);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        if (controller_.ended()) {
            std::vector<kit::Binding> table = board_bindings(false);
            table.push_back(kit::back_binding());
            return table;
        }
        std::vector<kit::Binding> table{aim_.arrows(), drop_binding(), aim_.names()};
        // A second press must not answer a puzzle that has not been seen.
        table[1].guarded = true;
        kit::add_bindings(table, controller_.actions());
        return table;
    }

private:
    [[nodiscard]] const PuzzleRush& rush() const { return controller_.rush(); }

    [[nodiscard]] Layout layout_in(kit::Rect area) const override {
        return lay_out(area, board().shape(), puzzle_panel_rows);
    }

    bool show(const Event& event, Millis now) override {
        if (event.kind == Event::Kind::trophy) {
            last_news_ = {event.text, "accent"};
        } else if (event.kind == Event::Kind::move) {
            const std::optional<Column> missed = controller_.missed_column();
            last_news_ = missed ? PanelText{fmt::format("× Last was {}.", missed->letter()), "bad"}
                                : PanelText{"✓ Right!", "good"};
        } else if (controller_.is_new_best()) {
            celebrate("New best!", now);
        }
        return true;
    }

    [[nodiscard]] std::vector<PanelText> text() const {
        if (controller_.ended()) {
            return {
                {rush().misses() == PuzzleRush::most_misses ? "Three misses." : "The rush is over.",
                 "title"},
                {counted(rush().score(), "puzzle") + " solved.", "accent"},
                {controller_.comparison(), "good"},
                last_news_.value_or(PanelText{})};
        }
        std::vector<PanelText> lines = task_text(controller_.puzzle(), services_.sides());
        lines.back() = {fmt::format("Misses {} of {}", rush().misses(), PuzzleRush::most_misses),
                        "dim"};
        lines.push_back(last_news_.value_or(PanelText{"Play only the first move.", "dim"}));
        return lines;
    }

    [[nodiscard]] TutorFace face() const {
        if (controller_.ended()) {
            return controller_.is_new_best() ? TutorFace{"New best!", Mood::happy}
                                             : TutorFace{"Over"};
        }
        return {task_of(controller_.puzzle()),
                controller_.missed_column() ? Mood::startled : Mood::calm};
    }

    /// On the last answer, or a trophy.
    std::optional<PanelText> last_news_;
};

}  // namespace

kit::ScreenPtr rush_screen(Rush rush, const ScreenServices& services) {
    return std::make_unique<RushScreen>(services, std::move(rush));
}

}  // namespace arcade::connect
