#include "ui/connect/screens/review_view.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Rect;

constexpr int summary_rows = 2;
constexpr int least_graph_rows = 5;
constexpr int narrowest_graph = 18;
/// The least height at which the list of mistakes leaves the words enough.
constexpr int rows_for_list = 26;

std::string_view side_role(const ReviewedGame& game, Side side) {
    return label_role(disc_colour(side, game.opener_colour));
}

/// From -1, when X has won, to 1, when O has. A guess stays below any sure win.
double lean_of(const Evaluation& evaluation, Shape shape) {
    // A chance says more than a guess, so it gets more of the height.
    const double least_sure = has_estimates(shape) ? 0.75 : 0.35;
    if (evaluation.forecast.outcome == Outcome::draw) {
        return evaluation.chance ? least_sure * (*evaluation.chance - even_chance) / even_chance
                                 : std::clamp(evaluation.estimate / 250.0, -0.3, 0.3);
    }
    const double size = std::max(least_sure, 1 - evaluation.forecast.moves / 22.0);
    return evaluation.forecast.outcome == Outcome::win ? size : -size;
}

void draw_lean(kit::Canvas& canvas, kit::Point axis, int reach, const Evaluation& evaluation,
               const ReviewedGame& game) {
    const double lean = lean_of(evaluation, game.board.shape());
    const Side leader = lean > 0 ? Side::o : Side::x;
    const kit::Style style = canvas.appearance().style(side_role(game, leader));
    const bool is_sure = evaluation.forecast.outcome != Outcome::draw;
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
            canvas.put(point, U'█',
                       canvas.appearance().pixels() ? style.on(style.foreground) : style);
        }
    }
}

}  // namespace

ReviewLayout lay_out_review(Rect area, Shape shape) {
    constexpr int rows_above_words = least_graph_rows + summary_rows + 1;
    const auto [board, text] = lay_out_with_words(area, shape, rows_above_words);
    if (text.width < narrowest_graph) {
        return {.board = board, .words = text};
    }
    if (text.height >= rows_above_words + words_rows) {
        const Rect graph = text.top_rows(std::clamp(text.height / 6 * 2 + 1, least_graph_rows, 15));
        const Rect summary = text.below(graph.height).top_rows(summary_rows);
        const Rect rest = text.below(graph.height + summary_rows + 1);
        const int rows =
            text.height >= rows_for_list ? 5 + longest_reason / text.width : rest.height;
        return {board, graph, summary, rest.top_rows(rows), rest.below(rows)};
    }
    const bool is_round = board.pitch.height > 1;
    const int board_width =
        is_round ? board.frame().width + 1 : std::max(shape.columns + 2, area.width * 9 / 20);
    // Round discs are worth more than the graph.
    if ((is_round && area.width - board_width - 2 < narrowest_graph) ||
        text.y < board.wall.bottom()) {
        const int rows = text.height > words_rows ? summary_rows : 0;
        return {.board = board, .summary = text.top_rows(rows), .words = text.below(rows)};
    }
    const Rect top = area.top_rows(std::max(text.y - area.y, least_graph_rows + summary_rows));
    const Rect beside = top.right_columns(top.width - board_width).inset(1, 0);
    return {.board = fit_board(top.left_columns(board_width), shape),
            .graph = beside.top_rows(beside.height - summary_rows),
            .summary = beside.bottom_rows(summary_rows),
            .words = area.below(top.height).inset(1, 0)};
}

void draw_evaluations(kit::Canvas& canvas, Rect area, const Review& review,
                      const ReviewedGame& game, int step) {
    const int reach = (area.height - 3) / 2;
    const int positions = review.game().move_count() + 1;
    const int room = area.width - 2;
    if (reach < 1 || room < 1) {
        return;
    }
    canvas.line(area, "WHO WAS WINNING", "heading");
    const int axis = area.y + 1 + reach;
    draw_side(canvas, {area.x, axis - 1}, Side::o, game.opener_colour);
    draw_side(canvas, {area.x, axis + 1}, Side::x, game.opener_colour);

    // Each position gets the same whole number of cells, unless they have to share.
    const int width = positions <= room ? positions * std::min(room / positions, 4) : room;
    const auto x_of = [&](int position) {
        const int last_cell = ((position + 1) * width - 1) / positions;
        return area.x + 2 + last_cell - width / positions / 2;
    };
    for (int x = 0; x < width; ++x) {
        const kit::Point point{area.x + 2 + x, axis};
        const auto& evaluation = review.evaluation(((x + 1) * positions - 1) / width);
        canvas.text(point, evaluation ? "─" : "·", "dim");
        if (evaluation) {
            draw_lean(canvas, point, reach, *evaluation, game);
        }
    }
    for (const Turn* turn : review.marked_turns()) {
        const std::string_view lesser_role = turn->is_notable() ? "dim" : "title";
        canvas.text({x_of(turn->index + 1), axis}, turn->is_notable() ? "?" : "~",
                    turn->grade == Grade::mistake ? "accent" : lesser_role);
    }
    for (int y = axis + 1; y <= axis + reach; ++y) {
        if (const kit::Point point{x_of(step), y};
            canvas.bounds().contains(point) && canvas.at(point).glyph == U' ') {
            canvas.text(point, "│", "accent");
        }
    }
    canvas.text({x_of(step), axis + reach + 1}, "▲", "accent");
}

void draw_summary(kit::Canvas& canvas, Rect area, const Review& review, const ReviewedGame& game) {
    if (area.height < summary_rows || !review.complete()) {
        return;
    }
    kit::Point point = canvas.text(area.origin(), area.width >= 23 ? "Accuracy " : "", "dim");
    for (const Side side : {Side::o, Side::x}) {
        point = draw_side(canvas, point, side, game.opener_colour);
        const std::optional<int> percent = review.accuracy(side).percent();
        point = canvas.text(
            point, percent ? fmt::format(" {}{}% ", review.exact() ? "" : "~", *percent) : " none ",
            "title");
    }
    const Turn* proved = review.turning_point();
    const Turn* turn = proved != nullptr ? proved : review.most_doubtful();
    const Rect row = area.row(1);
    const kit::Point after = canvas.text(row.origin(), "Turning point ", "dim");
    canvas.text(after,
                turn == nullptr ? "none"
                                : fmt::format("{}{}{}", area.width >= 23 ? "move " : "",
                                              turn == proved ? "" : "~", turn->index + 1),
                "title");
}

void draw_mistakes(kit::Canvas& canvas, Rect area, const Review& review, const ReviewedGame& game,
                   int step) {
    if (area.height < 2) {
        return;
    }
    const std::vector<const Turn*> turns = review.marked_turns();
    const Rect list = area.below(1);
    canvas.line(area, "MISTAKES", "heading");
    if (turns.empty()) {
        canvas.line(list, review.complete() ? "None found." : "…", "dim");
    }
    const auto count = static_cast<int>(turns.size());
    const auto nearest = std::ranges::lower_bound(turns, step - 1, {}, &Turn::index);
    const int first =
        kit::first_visible(static_cast<int>(nearest - turns.begin()), count, list.height);
    for (int index = first; index < std::min(count, first + list.height); ++index) {
        const Turn& turn = *turns[index];
        const bool selected = turn.index + 1 == step;
        kit::Point point =
            canvas.text(list.row(index - first).origin(), selected ? "▸" : " ", "accent");
        point =
            canvas.text(point, fmt::format("{:3} ", turn.index + 1), selected ? "title" : "dim");
        point = draw_side(canvas, point, turn.side, game.opener_colour);
        point = canvas.text(point, fmt::format(" {} ", turn.played.letter()), "title");
        canvas.text(point,
                    turn.is_notable()
                        ? std::string(label_of(turn.reason.fault.value()))
                        : fmt::format("doubtful, {} less", chance_text(turn.chance_lost())),
                    turn.grade == Grade::mistake ? "bad" : "dim");
    }
    kit::draw_scroll_marks(canvas, list, first, count);
}

}  // namespace arcade::connect
