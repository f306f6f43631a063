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
    if (appearance.pixels()) {
        // Small discs are round and apart only as coloured letters, which need a plain ground.
        for (int index = 1; layout.pitch.height > 1 && index < layout.shape.columns; ++index) {
            canvas.fill({layout.hole({0, Column{index}}).x - 1, frame.y, 1, frame.height}, lines,
                        U'│');
        }
        canvas.fill(frame.left_columns(1), kit::Style{}.on(lines.foreground));
        canvas.fill(frame.right_columns(1), kit::Style{}.on(lines.foreground));
    } else {
        const int every = layout.pitch.width > layout.disc_width && layout.disc_width > 1
                              ? 1
                              : layout.shape.columns;
        for (int index = 0; index < layout.shape.columns; index += every) {
            canvas.fill({layout.hole({0, Column{index}}).x - 1, frame.y, 1, frame.height}, lines,
                        U'│');
            canvas.fill(
                {layout.hole({0, Column{index + every - 1}}).right(), frame.y, 1, frame.height},
                lines, U'│');
        }
    }
    const kit::Style hole = appearance.style(appearance.pixels() ? "dim" : "outline");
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

void draw_chip(Canvas& canvas, Point centre, const Piece& piece, int width) {
    const kit::Appearance& appearance = canvas.appearance();
    const bool as_ring = appearance.pixels() && !piece.lit();
    kit::Style style = appearance.style(piece.lit() ? "connect.lit" : piece.role());
    if (as_ring) {
        style = appearance.style(piece.emphasis == Emphasis::dimmed ? "outline"
                                                                    : label_role(piece.colour));
    }
    if (width > 1) {
        canvas.put(centre + Point{-1, 0}, as_ring ? U'(' : U' ', style);
        canvas.put(centre + Point{1, 0}, as_ring ? U')' : U' ', style);
    }
    draw_mark(canvas, centre, piece, style, width > 1);
}

void draw_mark(Canvas& canvas, Point point, const Piece& piece, kit::Style style, bool has_room) {
    if ((piece.lit() || piece.emphasis == Emphasis::last_move) && has_room) {
        const std::u32string_view sides = piece.lit() ? U"★★" : U"[]";
        canvas.put(point + Point{-1, 0}, sides[0], style);
        canvas.put(point + Point{1, 0}, sides[1], style);
    }
    style.underline = style.underline || (piece.emphasis == Emphasis::last_move && !has_room);
    canvas.put(point, mark(piece.side), style);
}

}  // namespace arcade::connect
