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

/// Draws a cell's eighths with a block whose height is a multiple of `step`.
void draw_eighths(kit::Canvas& canvas, kit::Point point, std::span<const Colour> cell, int step) {
    const int upper_count = static_cast<int>(std::ranges::count(cell, cell.front()));
    const int split =
        cell.front() == cell.back() ? eighths : (upper_count + step / 2) / step * step;
    if (split % eighths == 0) {
        const Colour whole = split == 0 ? cell.back() : cell.front();
        canvas.put(point, U' ', {whole, whole});
    } else {
        canvas.put(point, U'█' - split, {cell.back(), cell.front()});
    }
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

    void draw(kit::Canvas& canvas, int x, Colour frame) {
        const int step =
            canvas.appearance().abilities().glyphs == kit::Glyphs::unicode ? 1 : eighths / 2;
        for (int y = 0; y < std::ssize(colours_); y += eighths) {
            const std::span<Colour> cell = std::span(colours_).subspan(y, eighths);
            const kit::Point point{x, (top_ + y) / eighths};
            if (std::equal(cell.begin() + 1, cell.end(), cell.begin())) {
                canvas.put(point, U' ', {cell.front(), cell.front()});
            } else {
                keep_two_colours(cell, frame);
                draw_eighths(canvas, point, cell, step);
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
    // A waiting disc is in the middle of the rows above the grid.
    const int lift = row < 0 ? (layout.hover_rows - layout.pitch.height) * eighths / 2 : 0;
    return layout.origin.y * eighths + static_cast<int>(std::lround(row * (height + lift))) +
           height / 2;
}

void draw_strip(kit::Canvas& canvas, const BoardLayout& layout, std::span<const Piece> pieces,
                int x) {
    const kit::Appearance& appearance = canvas.appearance();
    const Colour wall = appearance.style("connect.wall").background;
    const Colour frame = appearance.colour("connect.frame");
    const auto offset_from = [&](Column column) { return x - layout.centre({0, column}).x; };
    const int reach = layout.disc_width / 2;
    Strip strip(layout.wall, wall);
    strip.paint(layout.frame().y * eighths, layout.frame().bottom() * eighths, frame);
    const Column column{(x - layout.origin.x) / layout.pitch.width};
    if (column.index < layout.shape.columns && std::abs(offset_from(column)) <= reach) {
        const int half = half_height(layout, offset_from(column));
        for (int row = 0; row < layout.shape.rows; ++row) {
            strip.paint(middle_of(layout, row) - half, middle_of(layout, row) + half, wall);
        }
        for (const Piece& piece : pieces) {
            if (piece.column == column) {
                const int middle = middle_of(layout, piece.row);
                strip.paint(middle - half, middle + half, appearance.style(piece.role()).background,
                            frame);
            }
        }
    }
    strip.draw(canvas, x, frame);
}

}  // namespace

void draw_round_pieces(kit::Canvas& canvas, const BoardLayout& layout,
                       std::span<const Piece> pieces) {
    const kit::Rect frame = layout.frame();
    for (int x = frame.x; x < frame.right(); ++x) {
        draw_strip(canvas, layout, pieces, x);
    }
    for (const Piece& piece : pieces) {
        const kit::Point point{layout.centre({0, piece.column}).x,
                               middle_of(layout, piece.row) / eighths};
        const kit::Style style = canvas.appearance().style(piece.role());
        // The frame hides the mark of a disc that is passing behind it.
        if (canvas.bounds().contains(point) && canvas.at(point).glyph == U' ' &&
            canvas.at(point).style.background == style.background) {
            draw_mark(canvas, point, piece, style, true);
        }
    }
}

}  // namespace arcade::connect
