#include "ui/connect/board/layout.hpp"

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

std::optional<BoardLayout> try_size(Rect area, Shape shape, DiscSize size) {
    const int grid_rows = shape.rows * size.pitch.height;
    const int spare_rows = area.height - grid_rows - 1;
    // Only the smallest round disc may wait in a single row.
    const int hover_rows = size.pitch.height == 2 && spare_rows == 1 ? 1 : size.pitch.height;
    const int width = grid_width(shape, size);
    if (spare_rows < hover_rows || width + 2 * rim_of(size.pitch) > area.width) {
        return std::nullopt;
    }
    const Rect place = area.centred({width, hover_rows + grid_rows + 1});
    return BoardLayout{shape, size.pitch, size.width, hover_rows, {place.x, place.y + hover_rows},
                       area};
}

int shared_cells(Rect first, Rect second) {
    const Rect shared = first.overlap(second);
    return shared.width * shared.height;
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

BoardLayout fit_board(Rect area, Shape shape) {
    for (const DiscSize size : disc_sizes) {
        if (const std::optional<BoardLayout> layout = try_size(area, shape, size)) {
            return *layout;
        }
    }
    return {shape, {1, 1}, 1, 1, area.origin() + kit::Point{1, 1}, area};
}

Layout lay_out(Rect area, Shape shape) {
    constexpr int widest_panel = 40;
    const bool is_roomy = area.width >= 70;
    const int least_panel = std::min(is_roomy ? 25 : 11, area.width - shape.columns - 2);
    const Rect board = fit_board(area.left_columns(area.width - least_panel), shape).frame();
    const int panel = std::clamp(area.width - board.width - 4, least_panel,
                                 is_roomy ? std::clamp(area.width / 3, 31, widest_panel) : 24);
    return {fit_board(area.left_columns(area.width - panel), shape), area.right_columns(panel)};
}

kit::Size room_for(Shape shape) {
    const kit::Size compact = kit::Screen::compact_size;
    return {compact.width, std::max(compact.height, shape.rows + 2)};
}

Rect place_beside(const Board& board, Rect area, kit::Size box) {
    const Layout layout = lay_out(area, board.shape());
    if (layout.panel.size().holds(box)) {
        return layout.panel.bottom_rows(std::min(area.height, area.height / 2 + box.height / 2 + 1))
            .centred(box);
    }
    const auto hidden = [&](Rect place) {
        int cost = shared_cells(place, layout.board.frame());
        for (const Cell cell : board.winning_cells()) {
            cost += 1000 * shared_cells(place, layout.board.hole(cell));
        }
        return cost;
    };
    Rect best = area.centred(box);
    for (const Rect side : {area.right_columns(box.width), area.left_columns(box.width)}) {
        for (int row = 0; row + box.height <= area.height; ++row) {
            const Rect place = side.below(row).top_rows(box.height);
            best = hidden(place) < hidden(best) ? place : best;
        }
    }
    return best;
}

}  // namespace arcade::connect
