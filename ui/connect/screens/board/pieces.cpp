#include "ui/connect/screens/board/pieces.hpp"

#include <cmath>

namespace arcade::connect {

void draw_dot_pieces(kit::Canvas& canvas, const BoardLayout& layout,
                     std::span<const Piece> pieces) {
    const kit::Appearance& appearance = canvas.appearance();
    // A dot is too small to be seen well against the frame's colour, so only the rim has that.
    canvas.fill(layout.frame(), "connect.base");
    canvas.fill(layout.frame().inset(1, 0), "connect.wall");
    const kit::Style holes{appearance.colour("connect.frame")};
    for (int row = 0; row < layout.shape.rows; ++row) {
        for (int index = 0; index < layout.shape.columns; ++index) {
            canvas.put(layout.centre({row, Column{index}}), U'·', holes);
        }
    }
    for (const Piece& piece : pieces) {
        const int row = static_cast<int>(std::lround(piece.row));
        draw_chip(canvas, layout.centre({row, piece.column}), piece, layout.disc_width);
    }
}

void draw_chip(kit::Canvas& canvas, kit::Point centre, const Piece& piece, int width) {
    const kit::Appearance& appearance = canvas.appearance();
    if (!appearance.marks()) {
        const char32_t at_rest = piece.emphasis == Emphasis::last_move ? U'◉' : U'●';
        // A dimmed dot could not be seen, and the stars are enough to show a line.
        canvas.put(centre, piece.lit() ? U'★' : at_rest,
                   {appearance.style(disc_role(piece.colour)).background});
        return;
    }
    const kit::Style style = appearance.style(piece.lit() ? "connect.lit" : piece.role());
    if (width > 1) {
        canvas.text(centre + kit::Point{-1, 0}, "   ", style);
    }
    draw_mark(canvas, centre, piece, style, width > 1);
}

void draw_mark(kit::Canvas& canvas, kit::Point point, const Piece& piece, kit::Style style,
               bool has_room) {
    const bool stands_out = piece.lit() || piece.emphasis == Emphasis::last_move;
    if (!canvas.appearance().marks()) {
        if (stands_out) {
            canvas.put(point, piece.lit() ? U'★' : U'•', style);
        }
        return;
    }
    if (stands_out && has_room) {
        const std::u32string_view sides = piece.lit() ? U"★★" : U"[]";
        canvas.put(point + kit::Point{-1, 0}, sides[0], style);
        canvas.put(point + kit::Point{1, 0}, sides[1], style);
    }
    style.underline = style.underline || (stands_out && !has_room);
    canvas.put(point, mark(piece.side), style);
}

}  // namespace arcade::connect
