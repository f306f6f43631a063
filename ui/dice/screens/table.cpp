#include "ui/dice/screens/table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/kit/figures.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::dice {
namespace {

using kit::Align;
using kit::Canvas;
using kit::Rect;

struct Layout {
    /// The table's edge. Empty where there is no room to show it.
    Rect rail;
    Rect dice;
    Rect verdict;
    Rect calls;
    Rect bet;
    /// Beside the dice in a wide window. Otherwise at the foot, where the chart may have no room.
    Rect rolls;
    Rect chart;
};

Layout lay_out(Rect area) {
    Rect table = area.centred({184, 50});
    const bool wide = table.size().holds({76, 20});
    // Blank rows are given up before the dice shrink.
    const int gap = table.height >= 20 ? 1 : 0;
    Layout layout;
    if (area.size().holds({table.width + 6, table.height + 2})) {
        layout.rail = table.inset(-2, -1);
    }
    if (!wide) {
        const int chart_rows = table.height >= 26 ? std::min(table.height - 21, 9) : 0;
        layout.chart = table.bottom_rows(chart_rows).inset(2, 0);
        layout.rolls = table.top_rows(table.height - chart_rows).bottom_rows(1).inset(2, 0);
        table.height -= chart_rows + 1;
    }
    const int wide_call_rows = table.height >= 34 ? 9 : 5;
    const int call_rows = table.width < 70 || table.height < 16 ? 6 : wide_call_rows;
    const int bet_rows = wide ? 4 + (table.height >= 34 ? 2 : 0) : 1;
    const Rect top = table.top_rows(table.height - 1 - gap - call_rows - bet_rows);
    const Rect below =
        table.centred({std::max(72, table.width * 2 / 3), table.height}).below(top.height);
    layout.dice = wide ? top.centred({top.width / 2, top.height}).inset(0, 1) : top.below(gap);
    layout.verdict = below.row(0);
    layout.calls = below.below(1 + gap).top_rows(call_rows);
    layout.bet = below.bottom_rows(bet_rows);
    if (wide) {
        const Rect sides = top.inset(2, 1).centred({top.width, std::max(15, top.height * 2 / 3)});
        layout.rolls = sides.left_columns(top.width / 4 - 3);
        layout.chart = sides.right_columns(top.width / 4 - 3);
    }
    return layout;
}

void draw_verdict(Canvas& canvas, Rect row, const Table& table) {
    if (table.rounds.empty()) {
        canvas.line(row, table.call && !table.closed ? "Make your call, then roll." : "",
                    "felt.text", Align::centre);
    } else if (!table.rolling()) {
        draw_result(canvas, row, table.rounds.back());
    }
}

void draw_call(Canvas& canvas, Rect box, Call call, bool selected) {
    const Terms terms = terms_of(call);
    kit::draw_frame(canvas, box, selected ? "accent" : "felt.line",
                    selected ? kit::Border::heavy : kit::Border::light);
    const Rect inside = box.inset(1, 1).centred({box.width, box.height > 6 ? 5 : 4});
    const kit::Point name =
        canvas.line(inside, upper_case(terms.name), "felt.title", Align::centre);
    if (selected) {
        canvas.rest_cursor(name);
    }
    canvas.line(inside.row(1), totals_in_words(call), "felt.text", Align::centre);
    const std::string pays = fmt::format("pays {}:1", terms.pays);
    const std::string odds = fmt::format("{} in {}", winning_rolls(call), possible_rolls);
    if (inside.height > 3) {
        canvas.line(inside.row(inside.height - 2), pays, "felt.dim", Align::centre);
        canvas.line(inside.row(inside.height - 1), odds, "felt.dim", Align::centre);
    } else {
        canvas.line(inside.row(2), pays + "  " + odds, "felt.dim", Align::centre);
    }
}

/// The bet's label, beside a stack of chips that grows with its share of the pool.
void draw_bet(Canvas& canvas, Rect area, Rect slot, const Table& table) {
    const std::string label = " Bet " + table.bet + " ";
    const Result<Money> stake = parse_money(table.bet);
    const bool stacked =
        area.height > 1 && canvas.appearance().pixels() && stake && *stake > Money{};
    const int stack_width = stacked ? chip_width + 1 : 0;
    const int width = stack_width + kit::width_of(label);
    const int x =
        std::max(area.x, std::min(slot.x + (slot.width - width) / 2, area.right() - width));
    if (stacked) {
        const double share = kit::fraction(stake->cents(), std::max(*stake, table.pool()).cents());
        const int chips = kit::between(1, area.height - 1, std::sqrt(share));
        draw_chips(canvas, {x, area.y + chips - 1}, chips);
    }
    canvas.text({x + stack_width, area.y}, label, "selected");
}

void draw_calls(Canvas& canvas, const Layout& layout, const Table& table) {
    const int pitch = layout.calls.width / 3;
    for (const Call call : all_calls) {
        const Rect slot{layout.calls.x + static_cast<int>(call) * pitch, layout.calls.y, pitch,
                        layout.calls.height};
        draw_call(canvas, slot.inset(pitch >= 24 ? 1 : 0, 0), call, call == table.call);
        if (call == table.call) {
            draw_bet(canvas, layout.bet, slot, table);
        }
    }
}

void draw_last_rolls(Canvas& canvas, Rect row, std::span<const Round> rounds) {
    kit::Point point =
        canvas.text(row.origin(), row.width > 24 ? "Last rolls" : "Last", "felt.dim");
    const std::size_t room = std::max(0, row.right() - point.x) / 3;
    for (const Round& round : rounds.last(std::min(rounds.size(), room))) {
        point = canvas.text(point, fmt::format("{:3}", round.roll.total()),
                            round.winnings > Money{} ? "felt.good" : "felt.dim");
    }
}

/// "7 on Sevens", or less of it where the amount needs the room.
std::string roll_label(const Round& round, int width) {
    const int total = round.roll.total();
    const std::string_view call = terms_of(round.wager.call).name;
    for (const std::string& label :
         {fmt::format("{:2} on {}", total, call), fmt::format("{:2} {}", total, call),
          fmt::format("{:2} {:.1}", total, call)}) {
        if (width_of(label) <= width) {
            return label;
        }
    }
    return fmt::format("{:2}", total);
}

/// The newest first.
void draw_roll_list(Canvas& canvas, Rect area, std::span<const Round> rounds) {
    area.width = std::min(area.width, 22);
    canvas.line(area, "Last rolls", "felt.title");
    for (int row = 1; row < area.height && row <= std::ssize(rounds); ++row) {
        const Round& round = rounds[rounds.size() - row];
        const std::string_view role = round.winnings > Money{} ? "felt.good" : "felt.dim";
        const std::string amount = " " + to_signed_string(round.winnings);
        canvas.line(area.row(row), roll_label(round, area.width - width_of(amount)), role);
        canvas.line(area.row(row), amount, role, Align::right);
    }
}

void draw_history(Canvas& canvas, const Layout& layout, const Table& table) {
    if (table.settled().empty()) {
        return;
    }
    (layout.rolls.height > 1 ? draw_roll_list : draw_last_rolls)(canvas, layout.rolls,
                                                                 table.settled());
    if (layout.chart.height > 3) {
        canvas.line(layout.chart, "The pool", "felt.title");
        kit::draw_chart(canvas, layout.chart.below(1),
                        pool_series(table.first_pool, table.settled()), "felt.good", "felt.dim");
    }
}

}  // namespace

void draw_table(Canvas& canvas, Rect area, const Table& table) {
    canvas.fill(area, "felt");
    const Layout layout = lay_out(area);
    if (layout.rail.width > 0) {
        kit::draw_frame(canvas, layout.rail, "felt.line");
    }
    {
        const Canvas::Clip clip(canvas, layout.dice);
        draw_dice(canvas, layout.dice, table.rounds.empty() ? Roll{3, 4} : table.rounds.back().roll,
                  table.since_throw);
    }
    draw_verdict(canvas, layout.verdict, table);
    if (!table.closed) {
        draw_calls(canvas, layout, table);
    }
    draw_history(canvas, layout, table);
    if (!table.news.empty()) {
        const bool has_own_row = layout.calls.y > layout.verdict.bottom();
        const Rect row = has_own_row ? layout.verdict.row(1) : layout.rolls;
        canvas.fill(row, "felt");
        canvas.line(row, "★ " + table.news, "felt.good", Align::centre);
    }
}

void draw_result(Canvas& canvas, Rect row, const Round& round) {
    canvas.line(row, sum_in_words(round.roll) + "   " + verdict(round),
                round.winnings > Money{} ? "felt.good" : "felt.bad", Align::centre);
}

kit::Series pool_series(Money first_pool, std::span<const Round> rounds) {
    kit::Series series{{first_pool.cents()},
                       [](std::int64_t cents) { return to_string(Money::from_cents(cents)); },
                       first_pool.cents()};
    for (const Round& round : rounds) {
        series.values.push_back(round.pool_after.cents());
    }
    return series;
}

Rect banner_place(Rect area) {
    return lay_out(area).calls;
}

Rect place_below_dice(Rect area, kit::Size box) {
    if (area.size().holds({110, 36})) {
        box = {box.width + 12, box.height + 4};
    }
    const int top = std::min(lay_out(area).calls.y, area.bottom() - box.height);
    return Rect{area.x, top, area.width, box.height}.centred(box);
}

}  // namespace arcade::dice
