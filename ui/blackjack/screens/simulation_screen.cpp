#include <array>
#include <atomic>
#include <memory>

#include <fmt/format.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/control/worker.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

constexpr int count_rows_width = 40;

struct PlotMark {
    char mark;
    std::string_view glyph;
    std::string_view role;
    std::string_view meaning;
};

constexpr std::array<PlotMark, 3> plot_marks{{{BankrollPlot::median, "█", "accent", "median"},
                                              {BankrollPlot::middle_half, "▒", "info", "half"},
                                              {BankrollPlot::nine_in_ten, "░", "dim", "9 in 10"}}};

void draw_bankrolls(kit::Canvas& canvas, kit::Rect area, const Winnings& winnings,
                    double bankroll) {
    const int axis = kit::width_of(whole_dollars(bankroll)) + 3;
    const kit::Rect cells = area.inset(0, 1).right_columns(area.width - axis);
    const BankrollPlot plot = plot_bankrolls(winnings, bankroll, cells.width, cells.height);
    canvas.line(area, plot_title(bankroll), "heading");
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
    kit::Point point{cells.x, area.bottom() - 1};
    for (const PlotMark& mark : plot_marks) {
        point = canvas.text(canvas.text(point, mark.glyph, mark.role),
                            fmt::format(" {}  ", mark.meaning), "dim");
    }
}

class SimulationScreen final : public kit::Screen {
public:
    SimulationScreen(control::Worker& worker, const Simulation& simulation, double bankroll)
        : simulation_(simulation),
          bankroll_(bankroll),
          job_(worker, [simulation, played = played_](const std::stop_token& stop) {
              return simulate(simulation, stop, [&](std::int64_t rounds) { *played = rounds; });
          }) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Simulator", describe(simulation_.rules, " · ")};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-simulator"; }
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return job_.pending() ? std::optional<kit::Millis>(100) : std::nullopt;
    }

    kit::Transition update(kit::Millis /*now*/) override {
        if (auto finished = job_.take()) {
            result_ = *std::move(finished);
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const kit::Page titled = kit::lay_out_page(area, {160, 42});
        const kit::Rect page = titled.large() ? kit::inside_frame(titled.body) : area.inset(1, 0);
        if (titled.large()) {
            kit::draw_title(canvas, titled, "Simulator");
            kit::draw_frame_around(canvas, page);
        }
        canvas.rest_cursor(page.origin());
        if (!result_) {
            draw_progress(canvas, page.centred({38, 3}));
        } else if (view_ != View::findings) {
            draw_view(canvas, page, view_);
        } else {
            draw_below_findings(canvas, page.below(draw_findings(canvas, page) + 1));
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        if (!result_) {
            return {kit::back_binding()};
        }
        return {{{Key::left, Key::right, Key::tab, Key::enter},
                 "←→",
                 "page",
                 "Turn to the summary, the table by true count or the plot",
                 [this](Key pressed) {
                     view_ = static_cast<View>(
                         kit::cycle(static_cast<int>(view_), direction_of(pressed), 3));
                     return kit::Transition{};
                 }},
                kit::back_binding()};
    }

private:
    enum class View { findings, bankrolls, counts };

    void draw_progress(kit::Canvas& canvas, kit::Rect area) const {
        const double share =
            static_cast<double>(*played_) / static_cast<double>(simulation_.rounds);
        canvas.line(area, "Playing " + counted(simulation_.rounds, "round") + "…", "text",
                    kit::Align::centre);
        kit::draw_bar(
            canvas, area.row(2),
            std::array{kit::Segment{share, "info"}, kit::Segment{1 - share, "outline", U'·'}});
    }

    /// Returns the rows that they took.
    int draw_findings(kit::Canvas& canvas, kit::Rect area) const {
        int rows = kit::draw_paragraph(canvas, area, conditions(simulation_).back(), "dim");
        for (bool first = true; const std::string& finding : findings(result_->all, bankroll_)) {
            rows +=
                kit::draw_paragraph(canvas, area.below(rows), finding, first ? "title" : "text");
            first = false;
        }
        return rows;
    }

    /// As much of the other two pages as fits.
    void draw_below_findings(kit::Canvas& canvas, kit::Rect area) const {
        if (area.height < 13) {
            return;
        }
        if (area.width >= 78) {
            draw_view(canvas, area, View::counts);
            area = area.right_columns(area.width - count_rows_width - (area.width >= 90 ? 4 : 0));
        }
        draw_view(canvas, area, View::bankrolls);
    }

    void draw_view(kit::Canvas& canvas, kit::Rect area, View view) const {
        if (view == View::bankrolls) {
            draw_bankrolls(canvas, area, result_->all, bankroll_);
        } else {
            for (int row = 0; const std::string& line : rows_by_count(*result_)) {
                canvas.line(area.row(row), line, row == 0 ? "heading" : "text");
                ++row;
            }
        }
    }

    Simulation simulation_;
    double bankroll_;
    /// The work may outlive the screen.
    std::shared_ptr<std::atomic<std::int64_t>> played_ =
        std::make_shared<std::atomic<std::int64_t>>();
    control::Job<std::optional<SimulationResult>> job_;
    std::optional<SimulationResult> result_;
    View view_ = View::findings;
};

}  // namespace

kit::ScreenPtr simulation_screen(control::Worker& worker, const Simulation& simulation,
                                 double bankroll) {
    return std::make_unique<SimulationScreen>(worker, simulation, bankroll);
}

}  // namespace arcade::blackjack
