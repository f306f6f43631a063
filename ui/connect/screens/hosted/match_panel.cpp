#include "ui/connect/screens/hosted/match_panel.hpp"

#include <fmt/format.h>

#include "engine/connect/online/match_text.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

bool is_over_days(const Match& match) {
    return match.terms().time.kind == online::TimeControl::Kind::days;
}

Players with_ratings(Players players, const MatchRoom& room, bool settled) {
    const Match& match = room.match();
    if (match.result()) {
        players.active = settled ? match.result()->winner : std::nullopt;
    }
    for (const Side side : {Side::o, Side::x}) {
        PlayerLine& line = players.of(side);
        const online::RatingChange rating = room.rating(side);
        line.note = std::to_string(settled ? rating.after.value_or(rating.before) : rating.before);
        line.clock = is_over_days(match) ? std::nullopt : line.clock;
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
    std::vector<Remark> remarks{{verdict(room.match(), room.match().result().value()), "accent"}};
    for (std::string& line : result_details(room)) {
        remarks.push_back({std::move(line), "text"});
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

kit::Rect draw_match_panel(kit::Canvas& canvas, kit::Rect area, const MatchController& controller,
                           Players players) {
    const MatchRoom& room = controller.room();
    const bool settled = controller.ending().has_value();
    kit::Rect rest = draw_scoreboard(canvas, area, with_ratings(std::move(players), room, settled));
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

}  // namespace arcade::connect
