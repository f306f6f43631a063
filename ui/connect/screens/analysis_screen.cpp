
#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/analysis.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/connect/screens/board_screen.hpp"
#include "ui/connect/screens/hint_panel.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Rect;
using kit::Transition;

class AnalysisScreen final : public BoardScreen<AnalysisController> {
public:
    using BoardScreen::BoardScreen;

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        const int variations = controller_.analysis().variation_count();
        return {"Analysis", variations > 0 ? counted(variations, "variation") : "",
                controller_.analysis().place()};
    }

    [[nodiscard]] std::string_view help_page() const override { return "analysis"; }

    void paste(std::string_view text) override { pasted_ = controller_.load(text); }

    Transition update(Millis now) override {
        if (std::exchange(shape_, board().shape()) != shape_) {
            aim_ = Aim(board());
        }
        return pasted_ ? BoardScreen::update(now) : Transition::report(std::exchange(pasted_, {}));
    }

    void draw(kit::Canvas& canvas, Rect area, Millis now) const override {
        const Layout layout = layout_in(area);
        Scene shown = scene(now, !board().over());
        shown.numbered = true;
        draw_scene(canvas, layout.board, shown);
        const Hints* hints = controller_.hints();
        if (hints == nullptr) {
            const std::optional<SolverRefusal>& refusal = controller_.refusal();
            const std::string why = refusal ? refusal->reason : "";
            const int rows = kit::draw_paragraph(
                canvas, layout.panel,
                board().over() ? services_.sides().reword(verdict(board())) : why, "title");
            canvas.rest_cursor(layout.panel.origin());
            draw_moves(canvas, layout.panel.below(rows + 1), board());
            return;
        }
        if (shows_threats_) {
            draw_values(canvas, layout.board, shown, hints->values(), hints->chances(), shown.aim,
                        !hints->has_values());
            draw_threats(canvas, layout.board, shown, services_.sides());
        } else {
            draw_hints(canvas, layout.board, shown, *hints);
        }
        draw_panel(canvas, layout.panel, *hints);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table{aim_.arrows(), drop_binding()};
        // Here ↓ goes on a move.
        table.back().keys = {Key::enter, Key::space};
        table.back().description = "Drop a disc for the side to move";
        table.push_back({{Key::tab}, "Tab", "threats", "Show or hide the threats", [this](Key) {
                             shows_threats_ = !shows_threats_;
                             return Transition{};
                         }});
        kit::add_bindings(table, controller_.actions());
        for (const kit::Choice& choice : clipboard_choices()) {
            table.push_back({{kit::key(choice.shortcut)},
                             upper_case({&choice.shortcut, 1}),
                             "",
                             choice.label,
                             [act = choice.act](Key) { return act(); }});
        }
        // On a wide board the letter is a column's, and the menu is the way.
        std::erase_if(table, [this](const kit::Binding& binding) {
            return binding.keys.front() >= kit::key('a') &&
                   binding.keys.front() < kit::key('a' + shape_.columns);
        });
        table.push_back(aim_.names());
        table.push_back(
            {{Key::escape}, "Esc", "menu", "Copy, paste, play on or leave", [this](Key) {
                 return open_menu();
             }});
        return table;
    }

private:
    void draw_panel(kit::Canvas& canvas, Rect area, const Hints& hints) const {
        const kit::Canvas::Clip clip(canvas, area);
        const Board& board = hints.board();
        const SideNames sides = services_.sides();
        const int gap = area.height >= 14 ? 1 : 0;
        Rect rest = area.below(
            gap + kit::draw_paragraph(canvas, area,
                                      fmt::format("{} to move. {}", sides.of(board.to_move()),
                                                  sides.reword(prospects(hints))),
                                      "title"));
        const Reason* best = hints.reason(hints.choice());
        const std::string line = best != nullptr ? line_letters(best->best_line) : "…";
        if (gap == 0 && !line.empty()) {
            canvas.line(rest, "Best " + line, "info");
            rest = rest.below(1);
        } else if (!line.empty()) {
            canvas.line(rest, "BEST LINE", "heading");
            rest = rest.below(2 + kit::draw_paragraph(canvas, rest.below(1), line, "info"));
        }
        rest = rest.below(
            gap + (shows_threats_ ? kit::draw_paragraph(
                                        canvas, rest, sides.reword(threats_sentence(board)), "text")
                                  : draw_reason(canvas, rest, hints, aim_.column(), sides)));
        if (board.move_count() > 0 || is_spacious(area)) {
            const int rows = is_spacious(area) ? 15 : std::max(4, area.height / 4);
            draw_moves(canvas, rest.bottom_rows(std::min(rest.height, rows)), board);
        }
    }

    std::vector<kit::Choice> clipboard_choices() {
        const auto enter = [this] {
            return Transition::push(
                position_entry(std::bind_front(&AnalysisController::load, &controller_)));
        };
        std::vector<kit::Choice> choices{
            {"Open a position", enter, 'o'},
            {"Copy the moves", [this] { return copy_position(board(), CopyAs::moves); }, 'm'}};
        if (position_link(board())) {
            choices.push_back(
                {"Copy a link", [this] { return copy_position(board(), CopyAs::link); }, 'u'});
        }
        return choices;
    }

    Transition open_menu() {
        std::vector<kit::Choice> choices = kit::choices_of(controller_.actions());
        choices.insert(choices.begin(), {"Leave", Transition::pop});
        std::ranges::move(clipboard_choices(), std::back_inserter(choices));
        return Transition::push(
            kit::popup_screen({.title = "The board is kept", .choices = std::move(choices)}));
    }

    Shape shape_ = board().shape();
    bool shows_threats_ = false;
    /// A paste cannot answer for itself, so the next update does.
    Status pasted_;
};

}  // namespace

kit::ScreenPtr analysis_screen(Analysis analysis, const ScreenServices& services) {
    return std::make_unique<AnalysisScreen>(services, std::move(analysis));
}

}  // namespace arcade::connect
