#include <cmath>

#include <fmt/core.h>

#include "ui/connect/screens/board/pieces.hpp"
#include "ui/kit/art.hpp"

namespace arcade::connect {
namespace {

using kit::Canvas;
using kit::Point;

void draw_grid(Canvas& canvas, const BoardLayout& layout) {
    const kit::Appearance& appearance = canvas.appearance();
    const kit::Rect frame = layout.frame();
    const kit::Style lines{appearance.colour("connect.frame")};
    const int every =
        layout.pitch.width > layout.disc_width && layout.disc_width > 1 ? 1 : layout.shape.columns;
    for (int index = 0; index < layout.shape.columns; index += every) {
        canvas.fill({layout.hole({0, Column{index}}).x - 1, frame.y, 1, frame.height}, lines, U'│');
        canvas.fill({layout.hole({0, Column{index + every - 1}}).right(), frame.y, 1, frame.height},
                    lines, U'│');
    }
    const kit::Style hole = appearance.style("outline");
    const char32_t dot = appearance.abilities().glyphs == kit::Glyphs::ascii ? U'.' : U'·';
    for (int row = 0; row < layout.shape.rows; ++row) {
        for (int index = 0; index < layout.shape.columns; ++index) {
            canvas.put(layout.centre({row, Column{index}}), dot, hole);
        }
    }
}

std::string outline_name(const Piece& piece, int rows, const kit::Appearance& appearance) {
    const int height = std::min(7, rows - 1 + rows % 2);
    if (piece.lit()) {
        return fmt::format("winner {}", height);
    }
    return fmt::format("{} {}{}", piece.colour == DiscColour::red ? "red" : "black", height,
                       appearance.abilities().glyphs == kit::Glyphs::ascii ? " ascii" : "");
}

void draw_outlined(Canvas& canvas, Point centre, const Piece& piece, int rows) {
    static const kit::ArtFile art("art/discs.txt");
    const kit::Picture& outline = art.picture(outline_name(piece, rows, canvas.appearance()));
    const kit::Style style = canvas.appearance().style(
        piece.emphasis == Emphasis::dimmed ? "outline" : label_role(piece.colour));
    kit::stamp(canvas, centre + Point{-outline.size().width / 2, -outline.size().height / 2},
               outline, piece.lit() ? canvas.appearance().style("good") : style);
    draw_mark(canvas, centre, piece, style, !piece.lit());
}

}  // namespace

void draw_flat_pieces(Canvas& canvas, const BoardLayout& layout, std::span<const Piece> pieces) {
    draw_grid(canvas, layout);
    for (const Piece& piece : pieces) {
        const int drop = static_cast<int>(std::lround(piece.row * layout.pitch.height));
        const Point centre = layout.centre({0, piece.column}) + Point{0, drop};
        if (layout.pitch.height > 2) {
            draw_outlined(canvas, centre, piece, layout.pitch.height);
        } else {
            draw_chip(canvas, centre, piece, layout.disc_width);
        }
    }
}

}  // namespace arcade::connect
