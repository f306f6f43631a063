#pragma once

#include <array>

#include "engine/connect/solver/shape.hpp"

namespace arcade::connect::solver {

/// A set of the standard board's 48 level and diagonal fours. Each is named by its leftmost cell:
/// level ones in the low half of the word, diagonal ones in the high half.
using Lines = std::uint64_t;

/// The lines whose `index`th cell from the left is in `set`.
ARCADE_INLINE constexpr Lines lines_with(Cells set, int index) {
    constexpr Cells low_rows = 0x0707'0707;
    constexpr Cells high_rows = 0x3838'3838;
    const Cells column = set >> (standard_shape.stride * index);
    const Cells diagonal = (column >> index & low_rows) | (column << index & high_rows);
    return (column & (low_rows | high_rows)) | diagonal << 32;
}

inline constexpr std::array<Lines, 64> lines_through = [] {
    std::array<Lines, 64> lines{};
    for (int cell = 0; cell < 64; ++cell) {
        for (int index = 0; index < 4; ++index) {
            lines[cell] |= lines_with(Cells{1} << cell & standard_shape.board, index);
        }
    }
    return lines;
}();

inline constexpr Lines all_lines = lines_with(standard_shape.board, 0);

struct LineCells {
    Cells own;
    Cells footing;  ///< Its own cells and all below them: what is filled once it is complete.
};

inline constexpr std::array<LineCells, 64> line_cells = [] {
    std::array<LineCells, 64> lines{};
    for (int cell = 0; cell < 64; ++cell) {
        for (Lines rest = lines_through[cell]; rest != 0; rest &= rest - 1) {
            LineCells& line = lines[std::countr_zero(rest)];
            line.own |= Cells{1} << cell;
            line.footing |= (Cells{2} << cell) - (Cells{1} << (cell & ~7));
        }
    }
    return lines;
}();

/// How many pieces one player has in each line.
struct LineCounts {
    ARCADE_INLINE explicit LineCounts(Cells pieces) {
        const Lines a = lines_with(pieces, 0);
        const Lines b = lines_with(pieces, 1);
        const Lines c = lines_with(pieces, 2);
        const Lines d = lines_with(pieces, 3);
        const Lines odd = a ^ b ^ c ^ d;
        any = a | b | c | d;
        one = odd & ~((a & b) | (c & d));
        two = any & ~odd;
    }

    Lines any;
    Lines one;
    Lines two;
};

}  // namespace arcade::connect::solver
