#include "ui/connect/screens/board_notes.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/reasons/threats.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/screens/board/pieces.hpp"

namespace arcade::connect {
namespace {

using kit::Point;

/// From this height on, a hole and the space above the grid hold two rows of words.
constexpr int roomy_rows = 3;

bool is_falling(const Scene& scene) {
    return scene.board.move_count() > 0 && scene.since_drop < drop_time(scene.board);
}

/// Text colours are chosen for the page, whatever the theme puts behind the board.
kit::Style on_page(const kit::Canvas& canvas, std::string_view role) {
    return canvas.appearance().style(role).on(canvas.appearance().style("page").background);
}

void write_centred(kit::Canvas& canvas, Point middle, std::string_view text, kit::Style style) {
    canvas.text(middle + Point{-width_of(text) / 2, 0}, text, style);
}

/// "win" over "in 7" or, with less room, "W7" or just "W".
std::vector<std::string> value_rows(Forecast value, const BoardLayout& layout) {
    const bool is_roomy = layout.hover_rows >= roomy_rows;
    if (value.outcome == Outcome::draw) {
        return {is_roomy ? "tie" : "="};
    }
    const bool wins = value.outcome == Outcome::win;
    if (is_roomy) {
        return {wins ? "win" : "lose", fmt::format("in {}", value.moves)};
    }
    const std::string brief = fmt::format("{}{}", wins ? 'W' : 'L', value.moves);
    return {width_of(brief) < layout.pitch.width ? brief : brief.substr(0, 1)};
}

/// "~64%" or, so as not to touch its neighbours, "~64", "64", "6" or just "~".
std::string chance_to_fit(int chance, const BoardLayout& layout) {
    const int room = layout.pitch.width - 1;
    if (room >= 3) {
        return room > 3 ? chance_text(chance) : fmt::format("~{}", chance);
    }
    return room > 0 ? std::to_string(room == 2 ? chance : chance / 10) : "~";
}

void clear_above_grid(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene) {
    const kit::Rect frame = layout.frame();
    canvas.fill(layout.wall.top_rows(frame.y - layout.wall.y), "page");
    if (scene.aim && layout.hover_rows > 1) {
        const Side side = scene.aiming_side.value_or(scene.board.to_move());
        const Point place{layout.centre({0, *scene.aim}).x,
                          frame.y - std::min(layout.hover_rows, roomy_rows)};
        canvas.fill({place.x - 1, place.y, 3, 1},
                    canvas.appearance().pixels() ? "connect.wall" : "page");
        draw_chip(canvas, place, {side, scene.colour_of(side), *scene.aim}, layout.disc_width);
    }
}

/// The threats are those of one cell: one side's, or both.
void draw_threats_in(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                     const std::vector<Threat>& threats, const SideNames& sides) {
    const Threat& first = threats.front();
    const bool is_dead = std::ranges::all_of(
        threats, [&](const Threat& threat) { return killer_of(scene.board, threat).has_value(); });
    const bool is_shared = threats.size() > 1;
    const std::string_view live_role =
        is_shared ? "title" : label_role(scene.colour_of(first.side));
    const kit::Style style = on_page(canvas, is_dead ? "dim" : live_role);
    const Point middle = layout.centre(first.cell);
    std::string marks;
    for (const Threat& threat : threats) {
        marks += sides.of(threat.side).front();
    }
    if (layout.pitch.height >= roomy_rows) {
        const std::string_view parity = is_odd(first.cell, layout.shape) ? "odd" : "even";
        write_centred(canvas, middle + Point{0, -1}, marks, style);
        write_centred(canvas, middle, is_dead ? "dead" : parity, style);
    } else if (layout.disc_width > 1) {
        // In small letters, so that it is not taken for a disc.
        write_centred(canvas, middle, lower_case(marks) + (is_dead ? "-" : "!"), style);
    } else {
        write_centred(canvas, middle, is_shared ? "!" : lower_case(marks), style);
    }
}

void light_cell(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene, Cell cell) {
    const std::optional<Side> side = scene.board.at(cell);
    const Point middle = layout.centre(cell);
    if (!side || canvas.appearance().marks()) {
        const std::string brief(1, side ? mark(*side) : '*');
        const std::string full = side ? "▸" + brief + "◂" : cell_name(cell, layout.shape);
        write_centred(canvas, middle, layout.disc_width > 1 ? full : brief,
                      canvas.appearance().style("connect.lit"));
        return;
    }
    // A disc with no letter has only its colour to say whose it is, and a small one has no room for
    // its name.
    const kit::Style disc = canvas.appearance().style(disc_role(scene.colour_of(*side)));
    write_centred(canvas, middle,
                  layout.pitch.height >= roomy_rows ? cell_name(cell, layout.shape) : "◆",
                  layout.pitch.height > 1 ? disc : kit::Style{disc.background});
}

}  // namespace

std::string_view outcome_role(Outcome outcome) {
    if (outcome == Outcome::draw) {
        return "info";
    }
    return outcome == Outcome::win ? "good" : "bad";
}

void draw_values(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                 const ColumnValues& values, const Chances& chances, std::optional<Column> marked,
                 bool more_to_come) {
    if (is_falling(scene)) {
        return;
    }
    clear_above_grid(canvas, layout, scene);
    const std::vector<Column> unknown = values.unknown();
    for (int index = 0; index < layout.shape.columns; ++index) {
        const Column column{index};
        const std::optional<Forecast> value = values.of(column);
        if (!value && !std::ranges::binary_search(unknown, column)) {
            continue;
        }
        const std::optional<int> chance = shown_chance(values, chances, column);
        const bool stands_out =
            chance && *chance == chance_of(values, chances, most_promising(values, chances));
        const std::string_view unproved_role = stands_out ? "title" : "dim";
        kit::Style style = column == marked ? canvas.appearance().style("selected")
                                            : on_page(canvas, value ? outcome_role(value->outcome)
                                                                    : unproved_role);
        style.underline = unknown.empty() && value == values.best();
        std::vector<std::string> rows{more_to_come ? "…" : "?"};
        if (value) {
            rows = value_rows(*value, layout);
        } else if (chance) {
            rows = {chance_to_fit(*chance, layout)};
        }
        Point place{layout.centre({0, column}).x, layout.origin.y - static_cast<int>(rows.size())};
        for (const std::string& row : rows) {
            if (column == marked) {
                write_centred(canvas, place, std::string(std::min(layout.disc_width, 5), ' '),
                              canvas.appearance().style("selected"));
            }
            write_centred(canvas, place, row, style);
            ++place.y;
        }
    }
}

void draw_hints(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                const Hints& hints) {
    draw_values(canvas, layout, scene, hints.values(), hints.chances(), scene.aim,
                !hints.has_values());
    if (const Reason* reason = scene.aim ? hints.reason(*scene.aim) : nullptr) {
        light_cells(canvas, layout, scene, reason->cells);
    }
}

void light_cells(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                 std::span<const Cell> cells) {
    // A winning line has lights of its own.
    if (is_falling(scene) || scene.board.winner()) {
        return;
    }
    for (const Cell cell : cells) {
        light_cell(canvas, layout, scene, cell);
    }
}

void draw_threats(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene,
                  const SideNames& sides) {
    if (is_falling(scene) || scene.board.over()) {
        return;
    }
    std::map<Cell, std::vector<Threat>> by_cell;
    for (const Threat& threat : threats_of(scene.board)) {
        by_cell[threat.cell].push_back(threat);
    }
    for (const auto& [cell, threats] : by_cell) {
        draw_threats_in(canvas, layout, scene, threats, sides);
    }
}

}  // namespace arcade::connect
