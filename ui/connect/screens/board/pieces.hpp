#pragma once

#include <optional>
#include <span>

#include "ui/connect/screens/board/scene.hpp"

// The three ways of drawing a board's frame and discs, which draw_scene chooses between.

namespace arcade::connect {

enum class Emphasis {
    none,
    last_move,
    /// Not part of the winning line, or not yet lit.
    dimmed,
    /// The moment at which a disc of the winning line lights up.
    flashing,
    winning,
};

struct Piece {
    Side side = Side::o;
    DiscColour colour = DiscColour::red;
    Column column;
    /// Its row, which is fractional while it falls and -1 while it waits above the grid.
    double row = 0;
    Emphasis emphasis = Emphasis::none;

    [[nodiscard]] bool lit() const { return emphasis >= Emphasis::flashing; }
    /// The theme's role, whose background is the disc's colour.
    [[nodiscard]] std::string_view role() const;
};

[[nodiscard]] constexpr std::string_view disc_role(DiscColour colour) {
    return colour == DiscColour::red ? "connect.red" : "connect.black";
}

inline std::string_view Piece::role() const {
    if (emphasis == Emphasis::dimmed) {
        return colour == DiscColour::red ? "connect.red.dim" : "connect.black.dim";
    }
    return emphasis == Emphasis::flashing ? "connect.lit" : disc_role(colour);
}

/// Round, in blocks of an eighth of a cell.
void draw_round_pieces(kit::Canvas& canvas, const BoardLayout& layout,
                       std::span<const Piece> pieces);

/// A glyph each: where a disc has a single row.
void draw_dot_pieces(kit::Canvas& canvas, const BoardLayout& layout, std::span<const Piece> pieces);

/// In lines and letters: without colour or Unicode.
void draw_flat_pieces(kit::Canvas& canvas, const BoardLayout& layout,
                      std::span<const Piece> pieces);

/// A disc in a single row.
void draw_chip(kit::Canvas& canvas, kit::Point centre, const Piece& piece, int width);

/// A dot on the last move and a star on a winner. Where discs have marks: the O or X, in brackets
/// or between stars.
void draw_mark(kit::Canvas& canvas, kit::Point point, const Piece& piece, kit::Style style,
               bool has_room);

}  // namespace arcade::connect
