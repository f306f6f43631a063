#include "ui/blackjack/screens/plan_view.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/blackjack/plan/plan_text.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

/// The title, the key, and rows enough for two labels.
constexpr int least_plot_rows = 2 + BankrollPlot::rows_to_a_label + 1;

constexpr int key_width = 27;

struct PlotMark {
    char mark;
    std::string_view glyph;
    std::string_view role;
    std::string_view meaning;
};

constexpr std::array<PlotMark, 3> plot_marks{{{BankrollPlot::median, "█", "accent", "median"},
                                              {BankrollPlot::middle_half, "▒", "info", "half"},
                                              {BankrollPlot::nine_in_ten, "░", "dim", "9 in 10"}}};

std::string first_count_of(const BetRamp& bets, std::size_t step) {
    if (step > 0) {
        return signed_count(bets.steps[step].count);
    }
    return bets.steps.size() == 1 ? "any" : "to " + signed_count(bets.steps[1].count - 1);
}

int draw_figures(kit::Canvas& canvas, kit::Rect area, const Plan& plan) {
    int row = 0;
    for (const auto& [label, value] : figures_of(plan)) {
        const kit::Rect line = area.row(row).left_columns(std::min(area.width, 44));
        canvas.line(line, kit::shorten(label, line.width - kit::width_of(value) - 1), "dim");
        canvas.line(line, value, row++ == 0 ? "title" : "text", kit::Align::right);
    }
    return row;
}

void draw_progress(kit::Canvas& canvas, kit::Rect area, const PlanController::Progress& progress) {
    canvas.line(area, progress.work + "…", "text", kit::Align::centre);
    kit::draw_bar(canvas, area.row(2),
                  std::array{kit::Segment{progress.share, "info"},
                             kit::Segment{1 - progress.share, "track", U'·'}});
}

}  // namespace

int draw_bets(kit::Canvas& canvas, kit::Rect area, const BetRamp& bets) {
    constexpr int left_margin = 6;
    kit::Point point{area.right(), area.y - 2};
    for (std::size_t step = 0; step < bets.steps.size(); ++step) {
        const Money bet = bets.steps[step].bet;
        const std::string amount = bet == Money{} ? "watch" : to_string(bet);
        const std::string count = first_count_of(bets, step);
        const int width = std::max(kit::width_of(amount), kit::width_of(count));
        if (point.x + width > area.right()) {
            point = {area.x + left_margin, point.y + 2};
            canvas.text({area.x, point.y}, "Count", "dim");
            canvas.text({area.x, point.y + 1}, "Bet", "dim");
        }
        canvas.line({point.x, point.y, width, 1}, count, "text", kit::Align::right);
        canvas.line({point.x, point.y + 1, width, 1}, amount, "accent", kit::Align::right);
        point.x += width + (area.width > 50 ? 2 : 1);
    }
    return point.y + 2 - area.y;
}

kit::Header plan_header(const PlanController& controller) {
    const std::optional<PlanController::Progress> progress = controller.progress();
    return {"Plan", shorthand(controller.set_up().rules()),
            progress ? fmt::format("{} {:.0f}%", progress->work, 100 * progress->share) : ""};
}

void draw_bankrolls(kit::Canvas& canvas, kit::Rect area, const Plan& plan) {
    const double bankroll = in_dollars(plan.terms.bankroll);
    const int axis = kit::width_of(whole_dollars(plan.likely_bankroll(0.95))) + 2;
    const kit::Rect cells = area.inset(0, 1).right_columns(area.width - axis);
    const BankrollPlot plot = plot_bankrolls(plan.result.all, bankroll, plan.terms.trip_rounds(),
                                             cells.width, cells.height);
    canvas.line(area, plot_title(plan.terms), "heading");
    for (int y = 0; y < cells.height; ++y) {
        const bool labelled = (cells.height - 1 - y) % BankrollPlot::rows_to_a_label == 0;
        canvas.line(area.row(1 + y).left_columns(axis),
                    labelled ? whole_dollars(plot.amounts[y]) + "┤" : "│", "dim",
                    kit::Align::right);
        for (int x = 0; x < cells.width; ++x) {
            const auto* const mark =
                std::ranges::find(plot_marks, plot.rows[y][x], &PlotMark::mark);
            if (mark != plot_marks.end()) {
                canvas.text(cells.origin() + kit::Point{x, y}, mark->glyph, mark->role);
            }
        }
    }
    kit::Point point{std::min(cells.x, area.right() - key_width), area.bottom() - 1};
    for (const PlotMark& mark : plot_marks) {
        point = canvas.text(canvas.text(point, mark.glyph, mark.role),
                            fmt::format(" {}  ", mark.meaning), "dim");
    }
}

void draw_plan(kit::Canvas& canvas, kit::Rect area, const PlanController& controller) {
    if (!controller.plan()) {
        draw_progress(canvas, area.centred({std::min(area.width, 38), 3}),
                      controller.progress().value());
        return;
    }
    const Result<Plan>& plan = *controller.plan();
    if (!plan) {
        kit::draw_paragraph(canvas, area.centred({area.width, 3}), plan.error().message, "bad",
                            kit::Align::centre);
        return;
    }
    const int gap = area.height >= 16 ? 1 : 0;
    if (plan->verdict != Plan::Verdict::tolerable) {
        const std::vector<std::string> verdict = verdict_in_words(*plan);
        area = area.below(kit::draw_paragraph(canvas, area, verdict.front(), "bad"));
        area = area.below(kit::draw_paragraph(canvas, area, verdict.back(), "text") + gap);
    }
    area = area.below(draw_bets(canvas, area, plan->bets) + gap);
    area = area.below(draw_figures(canvas, area, *plan) + 1);
    if (area.height >= least_plot_rows) {
        draw_bankrolls(canvas, area, *plan);
    }
}

}  // namespace arcade::blackjack
