#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

#include "ui/connect/screens/board/pieces.hpp"

namespace arcade::connect {
namespace {

using kit::Colour;

constexpr int eighths = 8;

/// A cell holds only two colours. Where the frame, a hole and a falling disc meet, the frame keeps
/// its shape, and the rest takes whichever of the other two there is more of.
void keep_two_colours(std::span<Colour> cell, Colour frame) {
    const auto weight = [&](Colour colour) {
        return colour == frame ? 0 : std::ranges::count(cell, colour);
    };
    const auto changes = std::inner_product(cell.begin() + 1, cell.end(), cell.begin(), 0,
                                            std::plus{}, std::not_equal_to{});
    if (changes > 1 && (cell.front() == frame || cell.back() == frame)) {
        const Colour most = *std::ranges::max_element(
            cell, [&](Colour a, Colour b) { return weight(a) < weight(b); });
        std::ranges::replace_if(cell, [frame](Colour colour) { return colour != frame; }, most);
    }
}

/// A cell's eighths, as a block whose height is a multiple of `step`.
kit::Cell block_for(std::span<const Colour> cell, int step) {
    if (cell.front() == cell.back()) {
        return {U' ', {cell.front(), cell.front()}};
    }
    const int upper_count = static_cast<int>(std::ranges::count(cell, cell.front()));
    const int split = (upper_count + step / 2) / step * step;
    if (split % eighths == 0) {
        const Colour whole = split == 0 ? cell.back() : cell.front();
        return {U' ', {whole, whole}};
    }
    return {static_cast<char32_t>(U'█' - split), {cell.back(), cell.front()}};
}

/// One column of the screen as a colour for each eighth of a row, from the top of the wall.
class Strip {
public:
    Strip(kit::Rect wall, Colour colour)
        : top_(wall.y * eighths),
          colours_(static_cast<std::size_t>(wall.height) * eighths, colour) {}

    /// Paints between two heights. `spare` is a colour that stays in front.
    void paint(int from, int to, Colour colour, Colour spare = Colour::clear) {
        const int end = std::min(to - top_, static_cast<int>(colours_.size()));
        for (int y = std::max(0, from - top_); y < end; ++y) {
            if (colours_[y] != spare) {
                colours_[y] = colour;
            }
        }
    }

    /// At each of those places across the screen, over a frame that is already filled.
    void draw(kit::Canvas& canvas, std::span<const int> places, Colour frame) {
        const int step =
            canvas.appearance().abilities().glyphs == kit::Glyphs::unicode ? 1 : eighths / 2;
        for (int y = 0; y < std::ssize(colours_); y += eighths) {
            const std::span<Colour> cell = std::span(colours_).subspan(y, eighths);
            if (!std::equal(cell.begin() + 1, cell.end(), cell.begin())) {
                keep_two_colours(cell, frame);
            }
            const kit::Cell block = block_for(cell, step);
            if (block.glyph == U' ' && block.style.background == frame) {
                continue;
            }
            for (const int x : places) {
                canvas.put({x, (top_ + y) / eighths}, block.glyph, block.style);
            }
        }
    }

private:
    int top_;
    std::vector<Colour> colours_;
};

/// Half a disc's height, in eighths, that many cells from its middle.
int half_height(const BoardLayout& layout, int offset) {
    const double radius = layout.disc_width / 2.0;
    return static_cast<int>(
        std::lround(std::sqrt(radius * radius - offset * offset) * eighths / 2));
}

/// The height of a disc's middle, in eighths from the top of the screen.
int middle_of(const BoardLayout& layout, double row) {
    const int height = layout.pitch.height * eighths;
    if (layout.pitch.height == 2) {
        // It is a row and a half high, and stands low in its rows to fill a cell for its mark.
        const int lift = row < 0 && layout.hover_rows > 1 ? eighths / 2 : 0;
        return (layout.origin.y + 1) * eighths + eighths / 4 +
               static_cast<int>(std::lround(row * (height + lift)));
    }
    // A waiting disc is in the middle of the rows above the grid.
    const int lift = row < 0 ? (layout.hover_rows - layout.pitch.height) * eighths / 2 : 0;
    return layout.origin.y * eighths + static_cast<int>(std::lround(row * (height + lift))) +
           height / 2;
}

/// The holes and discs of every column, that many cells to each side of its middle.
void draw_slice(kit::Canvas& canvas, const BoardLayout& layout, std::span<const Piece> pieces,
                int offset) {
    const kit::Appearance& appearance = canvas.appearance();
    const Colour wall = appearance.style("connect.wall").background;
    const Colour frame = appearance.colour("connect.frame");
    const int half = half_height(layout, offset);
    Strip holes(layout.wall, wall);
    holes.paint(layout.frame().y * eighths, layout.frame().bottom() * eighths, frame);
    for (int row = 0; row < layout.shape.rows; ++row) {
        const int middle = middle_of(layout, row);
        holes.paint(middle - half, middle + half, wall);
    }
    std::vector<int> without_discs;
    for (Column column; column.index < layout.shape.columns; ++column.index) {
        const kit::Rect hole = layout.hole({0, column});
        if (!canvas.shows({hole.x, layout.wall.y, hole.width, layout.wall.height})) {
            continue;
        }
        const int x = layout.centre({0, column}).x;
        if (std::ranges::count(pieces, column, &Piece::column) == 0) {
            without_discs.insert(without_discs.end(), {x - offset, x + offset});
            continue;
        }
        Strip strip = holes;
        for (const Piece& piece : pieces) {
            if (piece.column == column) {
                const int middle = middle_of(layout, piece.row);
                strip.paint(middle - half, middle + half, appearance.style(piece.role()).background,
                            frame);
            }
        }
        strip.draw(canvas, std::array{x - offset, x + offset}, frame);
    }
    holes.draw(canvas, without_discs, frame);
}

}  // namespace

void draw_round_pieces(kit::Canvas& canvas, const BoardLayout& layout,
                       std::span<const Piece> pieces) {
    const Colour wall = canvas.appearance().style("connect.wall").background;
    const Colour frame = canvas.appearance().colour("connect.frame");
    canvas.fill({layout.frame().x, layout.wall.y, layout.frame().width, layout.wall.height},
                kit::Style{wall, wall});
    canvas.fill(layout.frame(), kit::Style{frame, frame});
    for (int offset = 0; offset <= layout.disc_width / 2; ++offset) {
        draw_slice(canvas, layout, pieces, offset);
    }
    for (const Piece& piece : pieces) {
        const kit::Point point{layout.centre({0, piece.column}).x,
                               middle_of(layout, piece.row) / eighths};
        if (!canvas.clip().contains(point)) {
            continue;
        }
        const kit::Style style = canvas.appearance().style(piece.role());
        // The frame hides the mark of a disc that is passing behind it.
        if (canvas.at(point).glyph == U' ' &&
            canvas.at(point).style.background == style.background) {
            draw_mark(canvas, point, piece, style, layout.pitch.height > 2);
        }
    }
}

}  // namespace arcade::connect
