#include "ui/connect/online/match_panel.hpp"

#include <fmt/format.h>

#include "engine/connect/online/match_text.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scoreboard.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

bool is_over_days(const Match& match) {
    return match.terms().time.kind == online::TimeControl::Kind::days;
}

Players players_in(const MatchRoom& room, bool settled) {
    const Match& match = room.match();
    Players players = players_on(match.board(), match.name(Side::o), match.name(Side::x));
    if (match.result()) {
        players.active = settled ? match.result()->winner : std::nullopt;
    }
    for (const Side side : {Side::o, Side::x}) {
        PlayerLine& line = players.of(side);
        const online::RatingChange rating = room.rating(side);
        line.note = std::to_string(settled ? rating.after.value_or(rating.before) : rating.before);
        line.clock = is_over_days(match) ? std::nullopt : room.time_left(side);
    }
    return players;
}

struct Remark {
    std::string text;
    std::string_view role;
};

std::vector<Remark> remarks_in_play(const MatchRoom& room) {
    const Match& match = room.match();
    std::vector<Remark> remarks;
    if (const std::optional<Side> offerer = match.draw_offered_by()) {
        const bool may_accept = room.own_side() == other(*offerer);
        remarks.push_back({match.name(*offerer) + " offers a tie." +
                               (may_accept ? " Accept it in the menu." : ""),
                           "accent"});
    }
    for (const Side side : {Side::o, Side::x}) {
        if (!room.is_here(side)) {
            remarks.push_back({match.name(side) + " is away.", "info"});
        }
    }
    if (is_over_days(match)) {
        remarks.push_back(
            {online::duration_in_words(room.time_left(match.board().to_move()).value()) +
                 " to move.",
             "text"});
    }
    remarks.push_back({room.record_text(), "dim"});
    return remarks;
}

std::vector<Remark> remarks_after(const MatchRoom& room) {
    std::vector<Remark> remarks;
    for (std::string& line : result_lines(room)) {
        remarks.push_back({std::move(line), remarks.empty() ? "accent" : "text"});
    }
    if (room.rematch_is_offered()) {
        remarks.push_back({"A rematch is offered.", "accent"});
    }
    remarks.push_back({room.next_match_text(), "accent"});
    return remarks;
}

/// For a panel too small for all of those. The header has the verdict, and the footer a rematch.
std::vector<Remark> chief_remarks_after(const MatchRoom& room) {
    std::vector<Remark> remarks;
    if (const std::optional<Side> own = room.own_side(); own && room.rating(*own).after) {
        const auto [before, after] = room.rating(*own);
        remarks.push_back({fmt::format("Rating {} ({:+})", *after, *after - before), "accent"});
    }
    remarks.push_back({cause_of(room.match(), room.match().result().value()), "text"});
    remarks.push_back({room.record_text(), "text"});
    return remarks;
}

int rows_for(const Remark& remark, int width) {
    return remark.text.empty() ? 0 : kit::wrapped_rows(remark.text, width);
}

std::vector<Remark> remarks_within(kit::Size space, const MatchRoom& room, bool settled) {
    if (!room.match().result()) {
        return remarks_in_play(room);
    }
    if (!settled) {
        return {};
    }
    const std::vector<Remark> all = remarks_after(room);
    int rows = 0;
    for (const Remark& remark : all) {
        rows += rows_for(remark, space.width);
    }
    return rows <= space.height ? all : chief_remarks_after(room);
}

}  // namespace

std::string match_status(const MatchRoom& room, bool settled) {
    const Match& match = room.match();
    if (match.result()) {
        return settled ? verdict(match, *match.result()) : "";
    }
    return room.is_own_turn() ? "Your move" : match.name(match.board().to_move()) + " to move";
}

std::vector<std::string> result_lines(const MatchRoom& room) {
    const Match& match = room.match();
    std::vector<std::string> lines{
        verdict(match, match.result().value()), cause_of(match, match.result().value()),
        room.rating_text(Side::o), room.rating_text(Side::x), room.record_text()};
    std::erase(lines, "");
    return lines;
}

kit::Rect draw_match_panel(kit::Canvas& canvas, kit::Rect area, const MatchRoom& room,
                           bool settled) {
    kit::Rect rest = draw_scoreboard(canvas, area, players_in(room, settled));
    const int indent = area.width >= 22 && !is_spacious(area) ? 2 : 0;
    rest = rest.right_columns(rest.width - indent);
    std::vector<Remark> remarks = remarks_within(rest.size(), room, settled);
    remarks.push_back({room.attendance().watchers_text(), "dim"});
    std::erase_if(remarks, [](const Remark& remark) { return remark.text.empty(); });
    for (const Remark& remark : remarks) {
        if (rows_for(remark, rest.width) <= rest.height) {
            rest = rest.below(kit::draw_paragraph(canvas, rest, remark.text, remark.role));
        }
    }
    return rest.below(remarks.empty() ? 0 : 1);
}

std::optional<kit::Millis> until_clock_ticks(const MatchRoom& room) {
    const Match& match = room.match();
    const kit::Millis left = room.time_left(match.board().to_move()).value_or(0);
    if (!match.standing().deadline || left == 0) {
        return std::nullopt;
    }
    return is_over_days(match) && left > 60 * online::minute ? online::minute
                                                             : kit::until_clock_changes(left);
}

}  // namespace arcade::connect
