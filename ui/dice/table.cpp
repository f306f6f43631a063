#include "ui/dice/table.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::dice {
namespace {

using kit::Align;
using kit::Canvas;
using kit::Rect;

struct Layout {
    Rect dice;
    Rect verdict;
    Rect calls;
    Rect bet;
    Rect history;
};

Layout lay_out(Rect area) {
    constexpr int tallest = 44;
    const Rect table =
        area.top_rows(area.height - (area.height >= 22 ? 1 : 0)).centred({area.width, tallest});
    // Blank rows are given up before the dice shrink.
    const int gap = table.height >= 20 ? 1 : 0;
    const int history_rows = table.height >= 30 ? 4 : 1 + gap;
    const int call_rows = table.height >= 16 ? 5 + (table.width < 70 ? 1 : 0) : 6;
    const int dice_rows = table.height - 2 - call_rows - history_rows - gap;
    const Rect below =
        table.centred({std::min(table.width, std::max(72, table.width / 2)), tallest})
            .below(dice_rows);
    return {table.top_rows(dice_rows), below.row(0), below.below(1 + gap).top_rows(call_rows),
            below.row(1 + gap + call_rows), below.bottom_rows(history_rows).inset(1, 0)};
}

void draw_verdict(Canvas& canvas, Rect row, const Table& table) {
    if (table.rounds.empty()) {
        canvas.line(row, table.call && !table.closed ? "Make your call, then roll." : "",
                    "felt.text", Align::centre);
    } else if (!table.rolling()) {
        const Round& round = table.rounds.back();
        canvas.line(row,
                    fmt::format("{} + {} = {}   {}", round.roll.first, round.roll.second,
                                round.roll.total(), verdict(round)),
                    round.winnings > Money{} ? "felt.good" : "felt.bad", Align::centre);
    }
}

void draw_call(Canvas& canvas, Rect box, Call call, bool selected) {
    const Terms terms = terms_of(call);
    kit::draw_frame(canvas, box, selected ? "accent" : "felt.line",
                    selected ? kit::Border::heavy : kit::Border::light);
    const Rect inside = box.inset(1, 1);
    const kit::Point name =
        canvas.line(inside, upper_case(terms.name), "felt.title", Align::centre);
    if (selected) {
        canvas.rest_cursor(name);
    }
    canvas.line(inside.row(1),
                terms.lowest == terms.highest
                    ? std::to_string(terms.lowest)
                    : fmt::format("{} to {}", terms.lowest, terms.highest),
                "felt.text", Align::centre);
    const std::string pays = fmt::format("pays {}:1", terms.pays);
    const std::string odds = fmt::format("{} in {}", winning_rolls(call), possible_rolls);
    if (inside.height > 3) {
        canvas.line(inside.row(2), pays, "felt.dim", Align::centre);
        canvas.line(inside.row(3), odds, "felt.dim", Align::centre);
    } else {
        canvas.line(inside.row(2), pays + "  " + odds, "felt.dim", Align::centre);
    }
}

void draw_calls(Canvas& canvas, const Layout& layout, const Table& table) {
    const int pitch = layout.calls.width / 3;
    for (const Call call : all_calls) {
        const Rect slot{layout.calls.x + static_cast<int>(call) * pitch, layout.calls.y, pitch,
                        layout.calls.height};
        draw_call(canvas, slot.inset(pitch >= 24 ? 1 : 0, 0), call, call == table.call);
        if (call == table.call) {
            const std::string chip = " Bet " + table.bet + " ";
            const int width = kit::width_of(chip);
            const int x = std::min(slot.x + (pitch - width) / 2, layout.bet.right() - width);
            canvas.text({std::max(x, layout.bet.x), layout.bet.y}, chip, "selected");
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

void draw_history(Canvas& canvas, Rect area, const Table& table) {
    if (table.settled().empty()) {
        return;
    }
    const Rect graph = area.right_columns(area.width / 3);
    const Rect row = area.bottom_rows(1);
    draw_last_rolls(canvas, row.left_columns(row.width - graph.width - 7), table.settled());
    canvas.text({graph.x - 5, row.y}, "Pool", "felt.dim");
    std::vector<std::int64_t> pools{table.first_pool.cents()};
    for (const Round& round : table.settled()) {
        pools.push_back(round.pool_after.cents());
    }
    kit::draw_graph(canvas, graph, pools, "felt.dim");
}

}  // namespace

void draw_table(Canvas& canvas, Rect area, const Table& table) {
    canvas.fill(area, "felt");
    const Layout layout = lay_out(area);
    {
        const Canvas::Clip clip(canvas, layout.dice);
        draw_dice(canvas, layout.dice, table.rounds.empty() ? Roll{3, 4} : table.rounds.back().roll,
                  table.since_throw);
    }
    draw_verdict(canvas, layout.verdict, table);
    if (!table.closed) {
        draw_calls(canvas, layout, table);
    }
    draw_history(canvas, layout.history, table);
}

Rect place_below_dice(Rect area, kit::Size box) {
    const int top = std::min(lay_out(area).calls.y, area.bottom() - box.height);
    return Rect{area.x, top, area.width, box.height}.centred(box);
}

}  // namespace arcade::dice
