#include "ui/connect/screens/board/layout.hpp"

#include <array>
#include <optional>
#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::connect {
namespace {

using kit::Rect;

struct DiscSize {
    kit::Size pitch;
    int width;
};

/// A cell is twice as tall as it is wide. The widths are odd, so that a mark has a middle.
constexpr std::array<DiscSize, 10> disc_sizes{{{{16, 8}, 15},
                                               {{14, 7}, 13},
                                               {{12, 6}, 11},
                                               {{10, 5}, 9},
                                               {{8, 4}, 7},
                                               {{6, 3}, 5},
                                               {{4, 2}, 3},
                                               {{3, 1}, 3},
                                               {{2, 1}, 1},
                                               {{1, 1}, 1}}};

int rim_of(kit::Size pitch) {
    return pitch.height > 2 ? 2 : 1;
}

int grid_width(Shape shape, DiscSize size) {
    return (shape.columns - 1) * size.pitch.width + size.width;
}

int hover_rows_for(kit::Size pitch, int spare_rows) {
    // A small disc can wait in a row less than it needs, which is better than a smaller board.
    if ((pitch.height == 2 || pitch.height == 3) && spare_rows == pitch.height - 1) {
        return spare_rows;
    }
    // A large one would seem to rest on the frame, without a row more.
    return pitch.height + (pitch.height >= 5 && spare_rows > pitch.height ? 1 : 0);
}

std::optional<BoardLayout> try_size(Rect area, Shape shape, DiscSize size) {
    const int grid_rows = shape.rows * size.pitch.height;
    const int spare_rows = area.height - grid_rows - 1;
    const int hover_rows = hover_rows_for(size.pitch, spare_rows);
    const int width = grid_width(shape, size);
    if (spare_rows < hover_rows || width + 2 * rim_of(size.pitch) > area.width) {
        return std::nullopt;
    }
    const Rect place = area.centred({width, hover_rows + grid_rows + 1});
    return BoardLayout{shape, size.pitch, size.width, hover_rows, {place.x, place.y + hover_rows},
                       area};
}

/// On a large screen the two stand together in the middle, and are of one height.
Layout with_panel_beside(Rect area, Shape shape) {
    const bool is_roomy = area.width >= 70;
    const int least_panel = std::min(is_roomy ? 25 : 11, area.width - shape.columns - 2);
    const BoardLayout board = fit_board(area.left_columns(area.width - least_panel), shape);
    const int margin = std::max(4, board.pitch.width);
    const int panel =
        std::clamp(area.width - board.frame().width - std::min(margin, 4), least_panel,
                   is_roomy ? std::clamp(area.width * 3 / 8, 31, 62) : 24);
    const Rect page = area.centred({board.frame().width + margin + panel,
                                    std::max(24, board.hover_rows + board.frame().height + 3)});
    return {fit_board(page.left_columns(page.width - panel), shape), page.right_columns(panel)};
}

}  // namespace

Rect BoardLayout::hole(Cell cell) const {
    return {origin.x + cell.column.index * pitch.width, origin.y + cell.row * pitch.height,
            disc_width, pitch.height};
}

kit::Point BoardLayout::centre(Cell cell) const {
    return hole(cell).origin() + kit::Point{disc_width / 2, pitch.height / 2};
}

Rect BoardLayout::frame() const {
    return Rect{origin.x, origin.y, grid_width(shape, {pitch, disc_width}),
                shape.rows * pitch.height}
        .inset(-rim_of(pitch), 0);
}

Rect BoardLayout::banner() const {
    return {wall.x, origin.y - hover_rows, wall.width, hover_rows};
}

Rect Layout::room_for_notices() const {
    constexpr int rows_kept = 4;
    return panel.height >= 2 * rows_kept ? panel.below(rows_kept) : Rect{};
}

BoardLayout fit_board(Rect area, Shape shape) {
    for (const DiscSize size : disc_sizes) {
        if (const std::optional<BoardLayout> layout = try_size(area, shape, size)) {
            return *layout;
        }
    }
    return {shape, {1, 1}, 1, 1, area.origin() + kit::Point{1, 1}, area};
}

Layout lay_out(Rect area, Shape shape, int rows_below) {
    const Layout beside = with_panel_beside(area, shape);
    const BoardLayout above = fit_board(area.top_rows(area.height - rows_below), shape);
    const bool only_widens_panel =
        above.pitch == beside.board.pitch && above.pitch.height > 1 && !beside.wide_panel();
    if (above.pitch.width <= beside.board.pitch.width && !only_widens_panel) {
        return beside;
    }
    const int board_rows = above.hover_rows + above.frame().height + 1;
    const Rect page = area.centred({area.width, board_rows + std::max(rows_below, 16)});
    const Rect rest = page.below(board_rows);
    return {fit_board(page.top_rows(board_rows), shape),
            rest.centred({std::max(above.frame().width, 48), rest.height})};
}

Rect panel_text(Rect panel) {
    return panel.inset(panel.width >= 28 ? 2 : 1, panel.height > 14 ? 1 : 0);
}

Layout lay_out_with_words(Rect area, Shape shape, int more_rows) {
    constexpr int rows_below_board = 16;
    const Layout usual = lay_out(area, shape, rows_below_board);
    if (usual.wide_panel() || area.height < shape.rows + 2 + words_rows) {
        return {usual.board, panel_text(usual.panel)};
    }
    const BoardLayout roomy = fit_board(area.top_rows(area.height - words_rows - more_rows), shape);
    const BoardLayout board =
        roomy.pitch.height > 1 ? roomy : fit_board(area.top_rows(area.height - words_rows), shape);
    const Rect top = area.top_rows(board.hover_rows + board.frame().height + 1);
    const Rect rest = area.below(top.height).inset(1, 0);
    return {fit_board(top, shape), rest.below(rest.height > words_rows + more_rows + 2 ? 1 : 0)};
}

kit::Size room_for(Shape shape) {
    const kit::Size compact = kit::Screen::compact_size;
    return {compact.width, std::max(compact.height, shape.rows + 2)};
}

}  // namespace arcade::connect
