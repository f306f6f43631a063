#include "ui/connect/screens/route_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/connect/screens/ladder_view.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Align;
using kit::Rect;
using Section = RouteController::Section;

constexpr int rung_count = all_levels.size();
constexpr kit::Size staircase_size{170, 48};
/// For a title and the longest list of steps, and for the smallest profile.
constexpr int item_rows = 8;
constexpr int profile_rows = portrait_size.height + 5;

std::string_view note_role(const Section& section, const Route& route) {
    if (section.stage ? route.ladder().has_beaten(*section.stage) : !route.next_today()) {
        return "good";
    }
    return section.stage.value_or(route.stage()) == route.stage() ? "accent" : "dim";
}

/// A narrow list leaves the titles out, and has a sign for each note.
std::vector<RungRow> rungs_of(const RouteController& controller, bool is_wide) {
    const Route& route = controller.route();
    std::vector<RungRow> rungs;
    for (const Section& section : controller.sections()) {
        const std::string_view role = note_role(section, route);
        RungRow row{"   Today", section.note, role};
        if (section.stage) {
            row.label = fmt::format("{:2} {:9}{}", rung_of(*section.stage),
                                    opponent_at(*section.stage).name, is_wide ? section.title : "");
        }
        if (!is_wide) {
            row.note = section.stage == route.stage() ? "◂" : "";
            row.note = role == "good" ? "✓" : row.note;
        }
        rungs.push_back(std::move(row));
    }
    return rungs;
}

void draw_staircase(kit::Canvas& canvas, Rect area, const RouteController& route,
                    RouteCursor cursor) {
    constexpr int step_rows = portrait_size.height + 3;
    const int run = area.width / rung_count;
    const int rise = (area.height - step_rows) / (rung_count - 1);
    for (const Level level : all_levels) {
        const Section& section = route.sections()[rung_of(level)];
        const int below = rung_of(level) - 1;
        const Rect step{area.x + below * run, area.bottom() - step_rows - below * rise, run,
                        step_rows};
        draw_portrait(canvas, step.top_rows(portrait_size.height), level,
                      route.route().ladder().has_beaten(level) ? Mood::sad : Mood::calm);
        const Rect tread = step.row(portrait_size.height);
        const std::string_view role = rung_of(level) == cursor.section ? "selected" : "button";
        canvas.fill(tread, role);
        canvas.line(tread, fmt::format("{} {}", rung_of(level), opponent_at(level).name), role,
                    Align::centre);
        canvas.line(tread.row(1), section.title, "dim", Align::centre);
        canvas.line(tread.row(2), section.note, note_role(section, route.route()), Align::centre);
    }
}

/// Its title and its steps.
void draw_items(kit::Canvas& canvas, Rect area, const Section& section, RouteCursor cursor) {
    canvas.line(area.inset(1, 0), upper_case(section.title), "heading");
    const Rect list = area.below(1);
    const int count = static_cast<int>(section.items.size());
    const int first = kit::first_visible(cursor.item, count, list.height);
    for (int index = first; index < std::min(count, first + list.height); ++index) {
        const RouteController::Item& item = section.items[index];
        const Rect row = list.row(index - first);
        const bool chosen = index == cursor.item;
        const std::string_view lit = cursor.in_items ? "selected" : "button";
        const std::string label = fmt::format("{} {}", chosen ? "▸" : " ", item.text.label);
        const std::string note = item.done ? "✓" : item.text.note;
        canvas.fill(row, chosen ? lit : "text");
        const Rect words = row.left_columns(row.width - (item.done ? 2 : 0));
        const kit::Point start = canvas.line(words, label, chosen ? lit : "text");
        if (item.done || kit::width_of(label + note) + 2 <= row.width) {
            const std::string_view role = item.done ? "good" : "info";
            canvas.line(row.inset(1, 0), note, chosen ? lit : role, Align::right);
        }
        if (chosen && cursor.in_items) {
            canvas.rest_cursor(start);
        }
    }
}

}  // namespace

void draw_route(kit::Canvas& canvas, Rect area, const RouteController& route, RouteCursor cursor,
                const SideNames& sides) {
    const Section& section = route.sections()[cursor.section];
    const Level opponent = section.stage.value_or(route.route().stage());
    Rect items;
    Rect profile;
    Rect help;
    if (area.size().holds(staircase_size)) {
        const Rect page = area.centred({190, 55});
        draw_staircase(canvas, page, route, cursor);
        const Rect corner = page.right_columns(page.width * 2 / 5).bottom_rows(18);
        kit::draw_large_text(canvas, corner.top_rows(6),
                             section.stage ? opponent_at(opponent).name : "Today");
        profile = page.left_columns(page.width * 3 / 10).top_rows(28);
        items = corner.below(7).top_rows(item_rows).centred({44, item_rows});
        help = corner.bottom_rows(2);
        canvas.rest_cursor(items.origin());
    } else {
        const Rect page = area.centred({104, 37});
        const bool is_wide = page.width >= 78;
        help = page.bottom_rows(page.width < 60 ? 3 : 2).inset(1, 0);
        const Rect top = page.top_rows(page.height - help.height).inset(is_wide ? 1 : 0, 0);
        const Rect list = top.left_columns(is_wide ? 42 : 15);
        canvas.rest_cursor(draw_rungs(canvas, list, rungs_of(route, is_wide), cursor.section,
                                      cursor.in_items ? "button" : "selected"));
        items = top.right_columns(top.width - list.width - 1).centred({44, top.height});
        if (items.height >= item_rows + profile_rows) {
            profile = items.top_rows(items.height - item_rows - (items.height > 24 ? 2 : 0));
            items = items.below(profile.height);
            profile.y += 1;
        }
    }
    if (profile.height > 0) {
        draw_profile(canvas, profile, route.route().ladder(), opponent);
    }
    draw_items(canvas, items, section, cursor);
    kit::draw_paragraph(canvas, help, sides.reword(section.items[cursor.item].text.help), "text",
                        Align::centre);
}

}  // namespace arcade::connect
