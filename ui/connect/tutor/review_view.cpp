#include "ui/connect/tutor/review_view.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/hint_panel.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Rect;

constexpr int words_rows = 4;

/// From -1, when X has won, to 1, when O has. A guess stays below any sure win.
double lean_of(const Standing& standing) {
    if (standing.forecast.outcome == Outcome::draw) {
        return std::clamp(standing.estimate / 250.0, -0.3, 0.3);
    }
    const double size = std::max(0.35, 1 - standing.forecast.moves / 22.0);
    return standing.forecast.outcome == Outcome::win ? size : -size;
}

void draw_lean(kit::Canvas& canvas, kit::Point axis, int reach, const Standing& standing,
               const Options& options) {
    const double lean = lean_of(standing);
    const Side leader = lean > 0 ? Side::o : Side::x;
    const kit::Style style = canvas.look().style(label_role(options.colour_of(leader)));
    const bool is_sure = standing.forecast.outcome != Outcome::draw;
    const char32_t half = leader == Side::o ? U'▄' : U'▀';
    int halves = kit::between(0, 2 * reach, std::abs(lean));
    for (int rise = 1; halves > 0; ++rise, halves -= 2) {
        const kit::Point point{axis.x, axis.y + (leader == Side::o ? -rise : rise)};
        if (!is_sure) {
            canvas.put(point, U'░', style);
        } else if (halves == 1) {
            canvas.put(point, half, style);
        } else {
            // Many fonts' full block leaves a seam, which the background fills.
            canvas.put(point, U'█', canvas.look().pixels() ? style.on(style.foreground) : style);
        }
    }
}

std::string_view result_word(Outcome outcome, bool exact) {
    if (outcome == Outcome::draw) {
        return exact ? "draw" : "open";
    }
    return outcome == Outcome::win ? "win" : "loss";
}

}  // namespace

ReviewLayout lay_out_review(Rect area, Shape shape) {
    const Layout usual = lay_out(area, shape);
    if (usual.wide_panel()) {
        const Rect text = panel_text(usual.panel);
        const Rect graph = text.top_rows(std::clamp(text.height / 4 * 2 - 1, 5, 15));
        const Rect words = text.below(graph.height + 1).top_rows(words_rows + 1);
        return {usual.board, graph, words, text.below(words.bottom() - text.y)};
    }
    if (area.height < shape.rows + 2 + words_rows) {
        return {.board = usual.board, .words = panel_text(usual.panel)};
    }
    const Rect top = area.top_rows(area.height - words_rows - 1);
    const int board_width = std::max(shape.columns + 2, top.width * 9 / 20);
    return {.board = fit_board(top.left_columns(board_width), shape),
            .graph = top.right_columns(top.width - board_width).inset(1, 0),
            .words = area.bottom_rows(words_rows).inset(1, 0)};
}

void draw_standings(kit::Canvas& canvas, Rect area, const Review& review, const Options& options,
                    int step) {
    const int reach = (area.height - 3) / 2;
    const int positions = review.game().move_count() + 1;
    const int room = area.width - 2;
    if (reach < 1 || room < 1) {
        return;
    }
    canvas.line(area, "WHO WAS WINNING", "heading");
    const int axis = area.y + 1 + reach;
    canvas.text({area.x, axis - 1}, "O", label_role(options.colour_of(Side::o)));
    canvas.text({area.x, axis + 1}, "X", label_role(options.colour_of(Side::x)));

    // Each position gets the same whole number of cells, unless they have to share.
    const int width = positions <= room ? positions * std::min(room / positions, 4) : room;
    const auto x_of = [&](int position) {
        const int last_cell = ((position + 1) * width - 1) / positions;
        return area.x + 2 + last_cell - width / positions / 2;
    };
    for (int x = 0; x < width; ++x) {
        const kit::Point point{area.x + 2 + x, axis};
        const auto& standing = review.standing(((x + 1) * positions - 1) / width);
        canvas.text(point, standing ? "─" : "·", "dim");
        if (standing) {
            draw_lean(canvas, point, reach, *standing, options);
        }
    }
    for (const Mistake& mistake : review.mistakes()) {
        canvas.text({x_of(mistake.move_index + 1), axis}, "?", "accent");
    }
    canvas.text({x_of(step), axis + reach + 1}, "▲", "accent");
}

void draw_mistakes(kit::Canvas& canvas, Rect area, const Review& review, const Options& options,
                   int step) {
    if (area.height < 2) {
        return;
    }
    const std::vector<Mistake>& mistakes = review.mistakes();
    const Rect list = area.below(1);
    canvas.line(area, "MISTAKES", "heading");
    if (mistakes.empty()) {
        canvas.line(list, review.complete() ? "None found." : "…", "dim");
    }
    const auto count = static_cast<int>(mistakes.size());
    const auto nearest = std::ranges::lower_bound(mistakes, step - 1, {}, &Mistake::move_index);
    const int first =
        kit::first_visible(static_cast<int>(nearest - mistakes.begin()), count, list.height);
    for (int index = first; index < std::min(count, first + list.height); ++index) {
        const Mistake& mistake = mistakes[index];
        const bool selected = mistake.move_index + 1 == step;
        kit::Point point =
            canvas.text(list.row(index - first).origin(), selected ? "▸" : " ", "accent");
        point = canvas.text(point, fmt::format("{:3} ", mistake.move_index + 1),
                            selected ? "title" : "dim");
        point = canvas.text(point, std::string(1, mark(mistake.side)),
                            label_role(options.colour_of(mistake.side)));
        point = canvas.text(point, fmt::format(" {}  ", mistake.played.letter()), "title");
        point = canvas.text(point, fmt::format("{:4}", result_word(mistake.had, mistake.exact)),
                            outcome_role(mistake.had));
        point = canvas.text(point, " → ", "dim");
        canvas.text(point, result_word(mistake.left, mistake.exact), outcome_role(mistake.left));
    }
    kit::draw_scroll_marks(canvas, list, first, count);
}

std::string fault_of(const Mistake& mistake) {
    if (mistake.exact) {
        return mistake.had == Outcome::win ? "threw away a win" : "threw away a draw";
    }
    return mistake.had == Outcome::win ? "missed a forced win" : "allowed a forced win";
}

std::string prospects(const Standing& standing) {
    const Forecast forecast = standing.forecast;
    if (forecast.outcome == Outcome::draw) {
        return standing.exact ? "Best play draws." : "Too deep to solve; the graph is an estimate.";
    }
    return fmt::format("{} can win in {}{}.", forecast.outcome == Outcome::win ? 'O' : 'X',
                       forecast.moves, standing.exact ? "" : " at most");
}

}  // namespace arcade::connect
