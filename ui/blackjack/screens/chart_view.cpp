#include "ui/blackjack/screens/chart_view.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/counting/index_text.hpp"
#include "engine/core/text.hpp"
#include "ui/kit/page.hpp"

namespace arcade::blackjack {
namespace {

using kit::Canvas;
using kit::Point;
using kit::Rect;

constexpr int ace_high = 11;
constexpr int chart_label_width = 6;
constexpr kit::Size small_cell{3, 1};

constexpr int width_with(kit::Size cell) {
    return chart_label_width + ChartCursor::columns * cell.width;
}

constexpr int table_width = width_with(small_cell);
constexpr kit::Size whole_chart{2 * table_width + 4, 21};

int ace_as_eleven(int value) {
    return value == 1 ? ace_high : value;
}

std::string chart_role(Action action) {
    return fmt::format("chart.{}", name_of(action));
}

/// A cell of two rows reaches half a row above its text, and half a row below.
Point draw_chart_cell(Canvas& canvas, Point corner, kit::Size cell, const std::string& text,
                      std::string_view role) {
    const Rect row{corner.x, corner.y, cell.width, 1};
    for (int x = row.x; cell.height > 1 && canvas.appearance().pixels() && x < row.right(); ++x) {
        canvas.pixel({x, 2 * row.y - 1}, canvas.appearance().style(role).background);
        canvas.pixel({x, 2 * row.y + 2}, canvas.appearance().style(role).background);
    }
    canvas.fill(row, role);
    return canvas.line(row.centred(small_cell), text, role) + Point{1, 0};
}

std::string text_in(const ChartView& view, const Situation& cell) {
    const std::vector<Index> indices = view.indices_in(cell);
    return indices.empty() ? cell_text(view.chart.values(cell))
                           : signed_count(indices.front().count);
}

void draw_chart_section(Canvas& canvas, Point corner, const ChartView& view, int index,
                        kit::Size cell = small_cell) {
    const ChartCursor cursor = view.cursor;
    const ChartSection& section = chart_sections[index];
    const auto place = [&](int row, int column) {
        return corner + Point{chart_label_width + column * cell.width, (1 + row) * cell.height};
    };
    const auto label_role = [&](bool on_cursor) {
        return cursor.section == index && on_cursor ? "accent" : "dim";
    };
    canvas.text(corner, section.title, "title");
    for (int column = 0; column < ChartCursor::columns; ++column) {
        canvas.text(place(-1, column) + Point{(cell.width - small_cell.width) / 2, 0},
                    fmt::format("{:>2}", index_of_value(section.cell(0, column).up)),
                    label_role(column == cursor.column));
    }
    for (int row = 0; row < section.rows(); ++row) {
        canvas.text({corner.x, place(row, 0).y}, section.label(row), label_role(row == cursor.row));
        for (int column = 0; column < ChartCursor::columns; ++column) {
            const ChartCursor here{index, row, column};
            const std::string text = text_in(view, here.situation());
            const Action action = view.chart.values(here.situation()).best();
            const std::string mark = here == cursor ? "▸" : " ";
            const std::string padded = text.size() > 2 ? text : mark + text;
            const Point start = draw_chart_cell(canvas, place(row, column), cell, padded,
                                                here == cursor ? "selected" : chart_role(action));
            if (here == cursor) {
                canvas.rest_cursor(start);
            }
        }
    }
}

/// It is the key to the letters too.
void draw_cell_values(Canvas& canvas, Rect area, const ActionValues& values) {
    int row = 0;
    const auto draw_row = [&](Action action, std::string_view value) {
        const Point after = canvas.text(area.row(row).origin(),
                                        fmt::format(" {} ", letter_of(action)), chart_role(action));
        canvas.text(after, fmt::format("   {:<11}{}", capitalised(name_of(action)), value),
                    row == 0 ? "text" : "dim");
        ++row;
    };
    for (const Action action : ranked_actions(values)) {
        draw_row(action, fmt::format("{:+.3f}{}", values[action], row == 0 ? " per $1 bet" : ""));
    }
    if (!values.has(Action::split)) {
        draw_row(Action::split, "pairs only");
    }
}

/// The cursor's play, and under it either its indices or, given room, its values.
void draw_notes(Canvas& canvas, Rect area, const ChartView& view, bool has_room) {
    const Situation cell = view.cursor.situation();
    const std::vector<Index> indices = view.indices_in(cell);
    const Point after = canvas.text(area.origin(), capitalised(to_string(cell)) + ": ", "accent");
    const std::string usual = lower_case(chart_advice(view.chart.values(cell)));
    const std::string brief = indices.empty()
                                  ? usual
                                  : fmt::format("{} from {} up", name_of(indices[0].play),
                                                signed_count(indices[0].count));
    canvas.line(area.right_columns(area.right() - after.x), has_room ? usual : brief, "title");
    if (!has_room) {
        return;
    }
    if (!view.indices) {
        draw_cell_values(canvas, area.below(1), view.chart.values(cell));
        return;
    }
    int row = 0;
    for (const Index& index : indices) {
        canvas.line(area.row(++row), capitalised(advice_of(index, view.chart)), "text");
    }
    for (const Index& index : view.indices_in(std::nullopt)) {
        canvas.line(area.row(4),
                    fmt::format("Insurance: {} from {} up", play_name(index, index.play),
                                signed_count(index.count)),
                    "text");
    }
    canvas.line(area.row(5), fmt::format("A number is a {}.", view.indices->system().measure()),
                "dim");
}

/// The three sections abreast, with the notes under the shortest. False if there is no room.
bool draw_large_chart(Canvas& canvas, Rect area, const ChartView& view) {
    const kit::Size cell{area.width >= 190 ? 5 : 3, 2};
    const int pitch = width_with(cell) + cell.width - 1;
    const kit::Size wanted{2 * pitch + width_with(cell),
                           (chart_sections[0].rows() + 1) * cell.height};
    const kit::Page page = kit::lay_out_page(area, wanted);
    if (!page.large() || page.body.size() != wanted) {
        return false;
    }
    kit::draw_title(canvas, page, "Strategy chart");
    for (int index = 0; index < std::ssize(chart_sections); ++index) {
        draw_chart_section(canvas, page.body.origin() + Point{index * pitch, 0}, view, index, cell);
    }
    const Rect notes{page.body.x + pitch,
                     page.body.y + (chart_sections[1].rows() + 1) * cell.height + 1, pitch - 1, 1};
    draw_notes(canvas, {notes.x, notes.y, notes.width, 1 + all_actions.size()}, view, true);
    return true;
}

}  // namespace

ChartCursor ChartCursor::at(const Situation& situation) {
    const auto* const section =
        std::ranges::find(chart_sections, situation.shape, &ChartSection::shape);
    const int total = std::clamp(ace_as_eleven(situation.total), section->first, section->last);
    return {static_cast<int>(section - chart_sections.data()), total - section->first,
            ace_as_eleven(situation.up) - 2};
}

Situation ChartCursor::situation() const {
    return chart_sections[section].cell(row, column);
}

void draw_chart(Canvas& canvas, Rect area, const ChartView& view) {
    if (draw_large_chart(canvas, area, view)) {
        return;
    }
    constexpr int tallest = 1 + chart_sections[0].rows();
    constexpr int value_rows = all_actions.size();
    const bool whole = area.size().holds(whole_chart);
    const bool with_values = area.height >= tallest + 2 + value_rows;
    // A spare row goes above the chart.
    const Rect room = area.below(area.height > whole_chart.height ? 1 : 0);
    const Rect page = room.centred(
        whole ? whole_chart : kit::Size{table_width, tallest + 2 + (with_values ? value_rows : 0)});

    draw_chart_section(canvas, page.origin(), view, whole ? 0 : view.cursor.section);
    if (whole) {
        const Point right = page.right_columns(table_width).origin();
        draw_chart_section(canvas, right, view, 1);
        draw_chart_section(canvas, right + Point{0, chart_sections[1].rows() + 2}, view, 2);
    }
    const Rect notes =
        page.below(std::min(tallest + 1, page.height - 1)).left_columns(table_width + 2);
    draw_notes(canvas, notes, view, with_values);
}

}  // namespace arcade::blackjack
