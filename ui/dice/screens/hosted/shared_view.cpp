#include "ui/dice/screens/hosted/shared_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/dice/screens/table.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::dice {
namespace {

using kit::Align;
using kit::Canvas;
using kit::Rect;

struct Chip {
    Seat seat;
    std::string amount;
    std::string_view role;
};

/// The bets on the next roll. Until there are any, those on the last, with what they won.
std::vector<Chip> chips_on(Call call, const SharedView& view) {
    const SharedRounds& rounds = view.table.rounds();
    std::vector<Chip> chips;
    for (const auto& [seat, bet] : rounds.bets()) {
        if (bet.call == call) {
            chips.push_back({seat, to_string(bet.bet), "felt.text"});
        }
    }
    for (const auto& [seat, round] : rounds.last_round()) {
        if (rounds.bets().empty() && round.wager.call == call) {
            chips.push_back(view.rolling()
                                ? Chip{seat, to_string(round.wager.bet), "felt.text"}
                                : Chip{seat, to_signed_string(round.winnings),
                                       round.winnings > Money{} ? "felt.good" : "felt.dim"});
        }
    }
    std::ranges::stable_partition(chips, [&](const Chip& chip) { return chip.seat == view.own; });
    return chips;
}

void draw_name_and_amount(Canvas& canvas, Rect row, const std::string& name,
                          const std::string& amount, std::string_view role) {
    canvas.line(row.left_columns(row.width - width_of(amount) - 1), name, role);
    canvas.line(row, amount, role, Align::right);
}

void draw_chips_in(Canvas& canvas, Rect area, const std::vector<Chip>& chips,
                   const SharedView& view) {
    const int count = static_cast<int>(chips.size());
    const int columns = count > area.height && area.width >= 22 ? 2 : 1;
    const int room = area.height * columns;
    const int shown = count > room ? room - 1 : count;
    const int width = columns == 1 ? std::min(area.width, 20) : area.width / 2 - 1;
    const Rect list = columns == 1 ? area.centred({width, area.height}) : area;
    const auto place = [&](int index) {
        const Rect row = list.row(index % area.height);
        return index < area.height ? row.left_columns(width) : row.right_columns(width);
    };
    for (int index = 0; index < shown; ++index) {
        const Chip& chip = chips[index];
        draw_name_and_amount(canvas, place(index),
                             chip.seat == view.own ? "You" : view.table.seating().name(chip.seat),
                             chip.amount, chip.role);
    }
    if (shown < count) {
        canvas.line(place(shown), fmt::format("{} more", count - shown), "felt.dim", Align::centre);
    }
}

void draw_shared_call(Canvas& canvas, Rect box, Call call, const SharedView& view) {
    const Terms terms = terms_of(call);
    const bool selected = call == view.call;
    kit::draw_frame(canvas, box, selected ? "accent" : "felt.line",
                    selected ? kit::Border::heavy : kit::Border::light);
    const kit::Point name =
        canvas.line(box, fmt::format(" {} {} ", upper_case(terms.name), totals_in_words(call, "-")),
                    "felt.title", Align::centre);
    if (selected) {
        canvas.rest_cursor(name);
    }
    canvas.line(box.bottom_rows(1), fmt::format(" pays {}:1 ", terms.pays), "felt.dim",
                Align::centre);
    draw_chips_in(canvas, box.inset(box.width >= 28 ? 2 : 1, 1), chips_on(call, view), view);
}

void draw_shared_calls(Canvas& canvas, const SharedLayout& layout, const SharedView& view) {
    const int pitch = layout.calls.width / 3;
    // For a watcher, who selects no call.
    canvas.rest_cursor(layout.calls.origin());
    for (const Call call : all_calls) {
        const Rect box{layout.calls.x + static_cast<int>(call) * pitch, layout.calls.y, pitch,
                       layout.calls.height};
        draw_shared_call(canvas, box, call, view);
        if (call == view.call) {
            const std::string label = " Bet " + view.bet + " ";
            const int x = std::min(box.x + (pitch - width_of(label)) / 2,
                                   layout.bet.right() - width_of(label));
            canvas.text({std::max(x, layout.bet.x), layout.bet.y}, label, "selected");
        }
    }
}

void draw_shared_players(Canvas& canvas, Rect area, const SharedView& view) {
    const std::vector<Seat> seated = view.table.seating().seated();
    if (area.height == 1) {
        const std::size_t calls = view.table.rounds().bets().size();
        canvas.line(area,
                    fmt::format("{} at the table{}", seated.size(),
                                calls > 0 ? fmt::format(", {} called", calls) : ""),
                    "felt.dim", Align::centre);
        return;
    }
    canvas.line(area.inset(2, 0), "PLAYERS", "felt.title");
    for (int row = 1; const Seat seat : seated) {
        const bool away = view.away.contains(seat);
        const std::string_view role = away ? "felt.dim" : "felt.text";
        canvas.text(area.row(row).origin(), view.table.rounds().has_stake(seat) ? "•" : " ",
                    "felt.good");
        draw_name_and_amount(canvas, area.row(row++).right_columns(area.width - 2),
                             view.table.seating().name(seat),
                             away ? "away" : view.table.standing(seat, view.pool(seat)),
                             seat == view.own ? "felt.title" : role);
    }
}

void draw_shared_verdict(Canvas& canvas, Rect row, const SharedView& view) {
    const SharedRounds& rounds = view.table.rounds();
    if (rounds.rolls().empty() || view.rolling()) {
        return;
    }
    const auto own = rounds.last_round().find(view.own);
    if (own == rounds.last_round().end()) {
        canvas.line(row, sum_in_words(rounds.rolls().back()), "felt.title", Align::centre);
    } else {
        draw_result(canvas, row, own->second);
    }
}

}  // namespace

SharedLayout::SharedLayout(Rect area) : cloth(area) {
    const Rect table = area.centred({184, 50});
    if (area.size().holds({table.width + 6, table.height + 2})) {
        rail = table.inset(-2, -1);
    }
    const bool wide = table.size().holds({76, 19});
    bet = table.bottom_rows(1);
    const int call_rows = std::clamp(table.height / 3, 4, 10) - (table.height == 21 ? 1 : 0);
    calls = table.top_rows(table.height - 1).bottom_rows(call_rows);
    calls = calls.centred(
        {std::min(calls.width, std::max(108, table.width * 3 / 4)) / 3 * 3, call_rows});
    status = table.row(calls.y - table.y - 1);
    verdict = status.row(-1);
    const Rect top = table.top_rows(verdict.y - table.y);
    if (!wide) {
        players = top.top_rows(1);
        dice = top.below(1);
        return;
    }
    const Rect sides = top.centred(
        {top.width - 2, std::clamp(top.height - 1, 9, std::max(16, top.height * 2 / 3))});
    players = sides.left_columns(std::min(top.width / 4, 28));
    chat = sides.right_columns(top.width / 4);
    dice = top.centred({top.width / 2 - 4, top.height}).inset(0, 1);
}

Money SharedView::pool(Seat seat) const {
    const auto round = table.rounds().last_round().find(seat);
    const bool held_back = rolling() && round != table.rounds().last_round().end();
    return table.rounds().purse(seat).pool() - (held_back ? round->second.winnings : Money{});
}

void draw_shared_table(Canvas& canvas, const SharedLayout& layout, const SharedView& view) {
    canvas.fill(layout.cloth, "felt");
    if (layout.rail) {
        kit::draw_frame(canvas, *layout.rail, "felt.line");
    }
    {
        const Canvas::Clip clip(canvas, layout.dice);
        const std::deque<Roll>& rolls = view.table.rounds().rolls();
        draw_dice(canvas, layout.dice, rolls.empty() ? Roll{3, 4} : rolls.back(), view.since_throw);
    }
    draw_shared_players(canvas, layout.players, view);
    draw_shared_verdict(canvas, layout.verdict, view);
    canvas.line(layout.status, view.status, "felt.text", Align::centre);
    draw_shared_calls(canvas, layout, view);
}

}  // namespace arcade::dice
