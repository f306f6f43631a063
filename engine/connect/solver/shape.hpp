#pragma once

#include "engine/connect/solver/cells.hpp"

namespace arcade::connect::solver {

struct Size {
    int rows = 6;
    int columns = 7;

    friend constexpr bool operator==(Size, Size) = default;
};

/// Two steps along a diagonal must be fewer than 64 bits, and a set of moves is 32 bits.
inline constexpr Size greatest_size{.rows = 29, .columns = 32};

/// Whether (rows + 1) × columns is within the bits of a set. The solver takes what fits the widest.
template <class Set = WideCells>
[[nodiscard]] constexpr bool fits(Size size) {
    return size.rows >= 1 && size.columns >= 1 && size.rows <= greatest_size.rows &&
           size.columns <= greatest_size.columns && (size.rows + 1) * size.columns <= bits_in<Set>;
}

/// Bits from a cell to its neighbour on the right, whatever the width of the set.
[[nodiscard]] constexpr int stride_of(Size size) {
    const int bits = fits<Cells>(size) ? bits_in<Cells> : bits_in<WideCells>;
    // With a byte to a column, mirroring is one instruction.
    return size.rows < 8 && 8 * size.columns <= bits ? 8 : size.rows + 1;
}

/// Where the cells of a board lie among the bits. A spare bit above each column stops lines and
/// carries from running into the next.
template <class Set>
struct Shape {
    constexpr explicit Shape(Size size)
        : rows(size.rows),
          columns(size.columns),
          cells(rows * columns),
          stride(stride_of(size)),
          columns_per_bit(65'536 / stride + 1),
          first_column((Set{1} << rows) - 1) {
        for (int column = 0; column < columns; ++column) {
            bottom |= Set{1} << (column * stride);
        }
        board = bottom * first_column;
        spare = bottom << rows;
        top_parity = bottom * (first_column & (rows % 2 == 0 ? 0xAAAA'AAAA : 0x5555'5555));
    }

    [[nodiscard]] ARCADE_INLINE constexpr Set column(int index) const {
        return first_column << (index * stride);
    }

    [[nodiscard]] ARCADE_INLINE constexpr int column_of(int cell) const {
        return cell * columns_per_bit >> 16;
    }

    [[nodiscard]] ARCADE_INLINE constexpr Set mirror(Set set) const {
        if (stride == 8) {
            return reversed_bytes(set) >> (bits_in<Set> - 8 * columns);
        }
        const Set with_spare = first_column * 2 + 1;
        Set mirrored = 0;
        for (int index = 0; index < columns; ++index, set >>= stride) {
            mirrored = mirrored << stride | (set & with_spare);
        }
        return mirrored;
    }

    /// The winner's score when the game is won on this move, counting both players' from 1.
    /// Past the last move it is 0, a draw.
    [[nodiscard]] ARCADE_INLINE constexpr int win_on(int move) const {
        return move > cells ? 0 : (cells + 1) / 2 + 1 - (move + 1) / 2;
    }

    int rows;
    int columns;
    int cells;
    int stride;
    int columns_per_bit;  ///< In 65,536ths, to spare a division.
    Set first_column;
    Set bottom = 0;
    Set board = 0;
    Set spare = 0;
    Set top_parity = 0;  ///< The top row and every second row below it.
};

inline constexpr Shape<Cells> standard_shape{Size{}};

}  // namespace arcade::connect::solver
