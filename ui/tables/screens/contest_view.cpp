#include "ui/tables/screens/contest_view.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::hosted {
namespace {

using kit::Rect;

struct PlacedBoard {
    const TableBoard* table;
    /// From the corner of them all.
    Rect area;
};

/// As many abreast as fit.
std::vector<PlacedBoard> place_boards(const ContestBoard& board, const std::string& player,
                                      int width) {
    constexpr int least_width = 34;
    constexpr int gap = 3;
    std::vector<PlacedBoard> placed;
    placed.reserve(board.tables.size());
    for (const TableBoard& table : board.tables) {
        placed.push_back({&table});
    }
    std::ranges::stable_sort(placed, std::greater(), [&](const PlacedBoard& one) {
        return std::pair(one.table->decides, one.table->row_of(player) != nullptr);
    });
    const int columns = std::max(1, std::min(width / least_width, static_cast<int>(placed.size())));
    const int pitch = (width + gap) / columns;
    int top = 0;
    int bottom = -1;
    for (int index = 0; auto& [table, area] : placed) {
        const int column = index++ % columns;
        top = column == 0 ? bottom + 1 : top;
        area = {column * pitch, top, pitch - gap, static_cast<int>(table->rows.size()) + 1};
        bottom = std::max(bottom, area.bottom());
    }
    return placed;
}

void draw_contest_row(kit::Canvas& canvas, Rect line, const ContestRow& row, Money most,
                      bool is_own) {
    constexpr int place_width = 5;
    constexpr int name_width = 21;
    constexpr int chips_width = 10;
    const std::string_view idle = row.sits_out || row.chips == Money{} ? "dim" : "text";
    const std::string_view role = row.place == 1 ? "accent" : idle;
    canvas.line(line, (is_own ? "▸" : " ") + place_text(row.place), is_own ? "title" : "dim");
    canvas.line(line, to_string(row.chips), role, kit::Align::right);
    const Rect middle{line.x + place_width, line.y, line.width - place_width - chips_width, 1};
    const bool has_bar = middle.width >= name_width + 8;
    canvas.line(has_bar ? middle.left_columns(name_width - 1) : middle, row.name + row.note(),
                role);
    if (has_bar && most > Money{}) {
        const double share =
            static_cast<double>(row.chips.cents()) / static_cast<double>(most.cents());
        kit::draw_bar(canvas, middle.right_columns(middle.width - name_width),
                      std::array{kit::Segment{share, row.place == 1 ? "accent" : "dim", U'━'}});
    }
}

void draw_leader_board(kit::Canvas& canvas, Rect area, const TableBoard& table,
                       const std::string& player) {
    const std::string ended = table.title.empty() ? "Result" : table.title + ", finished";
    canvas.line(area, upper_case(table.is_over ? ended : table.stage()), "heading");
    const Money most = std::ranges::max(table.rows, {}, &ContestRow::chips).chips;
    for (int line = 1; const ContestRow& row : table.rows) {
        draw_contest_row(canvas, area.row(line++), row, most, row.name == player);
    }
}

}  // namespace

void draw_contest_rules(kit::Canvas& canvas, Rect area, int rounds, int chairs) {
    for (const std::string& rule : contest_rules(rounds, chairs)) {
        if (kit::wrapped_rows(rule, area.width) > area.height) {
            return;
        }
        area = area.below(kit::draw_paragraph(canvas, area, rule, "dim") + 1);
    }
}

void draw_entrants(kit::Canvas& canvas, Rect area, const ContestBoard& board) {
    canvas.line(area, upper_case(board.plan().substr(0, board.plan().size() - 1)), "heading");
    area = area.below(1);
    const int rows =
        kit::draw_paragraph(canvas, area, fmt::to_string(fmt::join(board.entrants, ", ")), "text");
    draw_contest_rules(canvas, area.below(rows + 1), board.rounds, board.chairs);
}

int leader_board_rows(const ContestBoard& board, const std::string& player, int width) {
    int rows = 0;
    for (const PlacedBoard& placed : place_boards(board, player, width)) {
        rows = std::max(rows, placed.area.bottom());
    }
    return rows;
}

void draw_leader_boards(kit::Canvas& canvas, Rect area, const ContestBoard& board,
                        const std::string& player, int first_row) {
    for (const auto& [table, place] : place_boards(board, player, area.width)) {
        const kit::Canvas::Clip clip(canvas, area);
        draw_leader_board(
            canvas, {area.x + place.x, area.y + place.y - first_row, place.width, place.height},
            *table, player);
    }
    kit::draw_scroll_marks(canvas, area.inset(-1, 0), first_row,
                           leader_board_rows(board, player, area.width));
}

}  // namespace arcade::hosted
