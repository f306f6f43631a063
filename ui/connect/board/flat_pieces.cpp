#include <cmath>

#include <fmt/core.h>

#include "ui/connect/board/pieces.hpp"
#include "ui/kit/art.hpp"

namespace arcade::connect {
namespace {

using kit::Canvas;
using kit::Point;

void draw_grid(Canvas& canvas, const BoardLayout& layout) {
    const kit::Look& look = canvas.look();
    const kit::Rect frame = layout.frame();
    const kit::Style lines{look.colour("connect.frame")};
    if (look.pixels()) {
        canvas.fill(frame, kit::Style{}.on(lines.foreground));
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
    const kit::Style hole =
        look.pixels() ? kit::Style{look.style("connect.wall").background} : look.style("outline");
    const char32_t dot = look.abilities().glyphs == kit::Glyphs::ascii ? U'.' : U'·';
    for (int row = 0; row < layout.shape.rows; ++row) {
        for (int index = 0; index < layout.shape.columns; ++index) {
            canvas.put(layout.centre({row, Column{index}}), look.pixels() ? U'●' : dot, hole);
        }
    }
}

std::string outline_name(const Piece& piece, int rows, const kit::Look& look) {
    const int height = std::min(7, rows - 1 + rows % 2);
    if (piece.emphasis == Emphasis::winning) {
        return fmt::format("winner {}", height);
    }
    return fmt::format("{} {}{}", piece.colour == DiscColour::red ? "red" : "black", height,
                       look.abilities().glyphs == kit::Glyphs::ascii ? " ascii" : "");
}

void draw_outlined(Canvas& canvas, Point centre, const Piece& piece, int rows) {
    static const kit::ArtFile art("art/discs.txt");
    const kit::Picture& outline = art.picture(outline_name(piece, rows, canvas.look()));
    const kit::Style style = canvas.look().style(label_role(piece.colour));
    kit::stamp(canvas, centre + Point{-outline.size().width / 2, -outline.size().height / 2},
               outline, piece.emphasis == Emphasis::winning ? canvas.look().style("good") : style);
    draw_mark(canvas, centre, piece, style, piece.emphasis != Emphasis::winning);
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
    const kit::Look& look = canvas.look();
    const kit::Style style =
        look.style(piece.emphasis == Emphasis::winning ? "connect.lit" : disc_role(piece.colour));
    if (width > 1) {
        const kit::Style edge = look.pixels() ? kit::Style{style.background} : style;
        canvas.put(centre + Point{-1, 0}, look.pixels() ? U'▐' : U' ', edge);
        canvas.put(centre + Point{1, 0}, look.pixels() ? U'▌' : U' ', edge);
    }
    draw_mark(canvas, centre, piece, style, width > 1 && !look.pixels());
}

void draw_mark(Canvas& canvas, Point point, const Piece& piece, kit::Style style, bool has_room) {
    if (piece.emphasis != Emphasis::none && has_room) {
        const std::u32string_view sides = piece.emphasis == Emphasis::winning ? U"★★" : U"[]";
        canvas.put(point + Point{-1, 0}, sides[0], style);
        canvas.put(point + Point{1, 0}, sides[1], style);
    }
    style.underline = style.underline || (piece.emphasis == Emphasis::last_move && !has_room);
    canvas.put(point, mark(piece.side), style);
}

}  // namespace arcade::connect
