#pragma once

#include <bit>
#include <cstdint>

/// The search is compiled once for each instruction set, and only what is inlined into it is
/// compiled with it.
#define ARCADE_INLINE [[gnu::always_inline]] inline

namespace arcade::connect::solver {

/// A set of cells, one bit each: column after column, each from the bottom up.
using Cells = std::uint64_t;

struct Size {
    int rows = 6;
    int columns = 7;

    friend constexpr bool operator==(Size, Size) = default;
};

/// Whether the solver takes boards of this size: (rows + 1) × columns is at most 64.
[[nodiscard]] constexpr bool fits(Size size) {
    return size.rows >= 1 && size.columns >= 1 && size.rows < 64 / size.columns;
}

/// Where the cells of a board lie among the 64 bits. A spare bit above each column stops lines
/// and carries from running into the next.
struct Shape {
    constexpr explicit Shape(Size size)
        : rows(size.rows),
          columns(size.columns),
          cells(rows * columns),
          // With a byte to a column, mirroring is one instruction.
          stride(rows < 8 && columns <= 8 ? 8 : rows + 1),
          first_column((Cells{1} << rows) - 1) {
        for (int column = 0; column < columns; ++column) {
            bottom |= Cells{1} << (column * stride);
        }
        board = bottom * first_column;
        spare = bottom << rows;
        for (int row = rows - 1; row >= 0; row -= 2) {
            top_parity |= bottom << row;
        }
    }

    [[nodiscard]] ARCADE_INLINE constexpr Cells column(int index) const {
        return first_column << (index * stride);
    }

    /// The column of the first of these cells.
    [[nodiscard]] ARCADE_INLINE constexpr int column_of(Cells set) const {
        return static_cast<int>(static_cast<unsigned>(std::countr_zero(set)) / stride);
    }

    [[nodiscard]] ARCADE_INLINE constexpr Cells mirror(Cells set) const {
        if (stride == 8) {
            return __builtin_bswap64(set) >> (64 - 8 * columns);
        }
        const Cells with_spare = first_column * 2 + 1;
        Cells mirrored = 0;
        for (int index = 0; index < columns; ++index) {
            mirrored |= (set >> (index * stride) & with_spare) << ((columns - 1 - index) * stride);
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
    int stride;  ///< Bits from a cell to its neighbour on the right.
    Cells first_column;
    Cells bottom = 0;
    Cells board = 0;
    Cells spare = 0;
    Cells top_parity = 0;  ///< The top row and every second row below it.
};

inline constexpr Shape standard_shape{Size{}};

}  // namespace arcade::connect::solver
