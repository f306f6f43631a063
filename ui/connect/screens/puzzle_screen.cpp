
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/connect/control/puzzle.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board_screen.hpp"
#include "ui/connect/screens/puzzle_panel.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

/// All but the first as one, for a panel with few rows.
std::vector<PanelText> run_together(std::vector<PanelText> paragraphs) {
    for (; paragraphs.size() > 2; paragraphs.erase(paragraphs.begin() + 2)) {
        paragraphs[1].text += " " + paragraphs[2].text;
    }
    return paragraphs;
}

/// It opens no popup: in a small window, one would cover the puzzle.
class PuzzleScreen final : public BoardScreen<PuzzleController> {
public:
    using BoardScreen::BoardScreen;

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {fmt::format("Puzzle {}", controller_.index() + 1),
                controller_.index() == trainer().daily() ? "puzzle of the day" : "",
                shows_success(now) ? "Solved" : task_status()};
    }

    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const Layout layout = layout_in(area);
        draw_scene(canvas, layout.board, scene(now, controller_.players_turn()));
        const kit::Rect panel = panel_text(layout.panel);
        if (panel.height <= words_rows) {
            draw_panel_text(canvas, panel, run_together(text(now)));
        } else if (layout.wide_panel()) {
            draw_progress(canvas, draw_tutor_panel(canvas, panel, text(now), face(now)));
        } else {
            draw_panel_text(canvas, panel, text(now));
        }
        if (!controller_.players_turn()) {
            canvas.rest_cursor(panel.origin());
        }
        draw_celebration(canvas, area, layout.board, now);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> table =
            board_bindings(!controller_.solved() && !controller_.failure());
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] const PuzzleTrainer& trainer() const { return controller_.trainer(); }
    [[nodiscard]] const Puzzle& puzzle() const { return controller_.puzzle(); }
    [[nodiscard]] const KeptRating& rating() const { return trainer().scores().rating; }
    [[nodiscard]] bool shows_success(Millis now) const {
        return controller_.solved() && is_still(now);
    }

    /// A narrow panel holds the task, but not what is said of an answer.
    [[nodiscard]] Layout layout_in(kit::Rect area) const override {
        const Layout usual = lay_out(area, board().shape(), puzzle_panel_rows);
        const bool has_verdict = controller_.failure() || !success_.empty();
        return has_verdict && !usual.wide_panel() ? lay_out_with_words(area, board().shape())
                                                  : usual;
    }

    bool show(const Event& event, Millis now) override {
        if (event.kind == Event::Kind::rating) {
            rating_news_ = {event.text, controller_.solved_at_first_try() ? "good" : "bad"};
        } else if (event.kind == Event::Kind::result && controller_.hinted_column()) {
            aim_.point_at(*controller_.hinted_column());
        } else if (controller_.solved() && !event.text.empty()) {
            success_.push_back({event.text, event.kind == Event::Kind::remark ? "good" : "accent"});
            if (controller_.solved_at_first_try()) {
                celebrate("Solved!", now);
            }
        } else {
            return false;
        }
        return true;
    }

    [[nodiscard]] std::string task_status() const {
        const std::string player = services_.sides().of(puzzle().board.to_move());
        return puzzle().goal() == PuzzleGoal::win
                   ? fmt::format("{} to win in {}", player, controller_.moves_left())
                   : fmt::format("{} to defend", player);
    }

    [[nodiscard]] TutorFace face(Millis now) const {
        if (shows_success(now)) {
            return {"Solved!", Mood::happy};
        }
        Puzzle rest = puzzle();
        rest.moves = controller_.moves_left();
        return {task_of(rest), controller_.failure() ? Mood::sad : Mood::calm};
    }

    [[nodiscard]] std::vector<PanelText> text(Millis now) const {
        std::vector<PanelText> lines = task_text(puzzle(), services_.sides());
        if (shows_success(now)) {
            lines = success_;
        } else if (controller_.failure()) {
            lines = {{"Not that one.", "bad"}, {*controller_.failure()}};
        } else if (const int left = controller_.moves_left(); left < puzzle().moves) {
            lines = {lines.front(), {fmt::format("Right! Now win in {}.", left), "good"}};
        }
        if (const std::optional<Column> hinted = controller_.hinted_column()) {
            lines.push_back({fmt::format("Hint: play {}.", hinted->letter()), "accent"});
        }
        if (rating_news_) {
            lines.push_back(*rating_news_);
        }
        return lines;
    }

    void draw_progress(kit::Canvas& canvas, kit::Rect area) const {
        if (area.height >= 10 && rating().history.size() > 2) {
            const kit::Rect chart =
                area.top_rows(area.height - 3).bottom_rows(std::min(area.height - 4, 12));
            canvas.line(chart, "PUZZLE RATING", "heading");
            kit::draw_chart(canvas, chart.below(1), {rating().history}, "info", "dim");
        }
        if (area.height >= 2) {
            // Its theme would be a hint, so this is of them all.
            const int solved = trainer().progress().count_solved(trainer().puzzles());
            const double share = solved / static_cast<double>(trainer().count());
            const kit::Rect rows = area.bottom_rows(2);
            canvas.line(rows, "PUZZLES", "heading");
            canvas.line(rows,
                        fmt::format("{} of {}{}", solved, trainer().count(),
                                    rows.width >= 24 ? " solved" : ""),
                        "dim", kit::Align::right);
            canvas.fill(rows.row(1), "outline", U'─');
            kit::draw_bar(canvas, rows.row(1), std::array{kit::Segment{share, "good"}});
        }
    }

    /// That it is solved, the streak and any trophies.
    std::vector<PanelText> success_;
    std::optional<PanelText> rating_news_;
};

}  // namespace

kit::ScreenPtr puzzle_screen(ChosenPuzzle puzzle, const ScreenServices& services) {
    return std::make_unique<PuzzleScreen>(services, std::move(puzzle));
}

}  // namespace arcade::connect
