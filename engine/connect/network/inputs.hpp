#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/connect/solver/threats.hpp"

// What the network is shown of a position, as numbers of rows of weights. Who gets a cell when
// the board fills depends on its depth from the top and on who moves last, whatever the board's
// size. So cells are named by their depth, and colour 0 is the player who would fill the last one.

namespace arcade::connect::network {

using solver::Size;
using solver::WideCells;

inline constexpr int longest_side = 10;
inline constexpr int line_length = 4;

[[nodiscard]] constexpr bool takes(Size size) {
    return size.rows >= 1 && size.rows <= longest_side && size.columns >= 1 &&
           size.columns <= longest_side;
}

/// A line's discs: a bit for each cell from the left, colour 0's and then colour 1's.
using LineDiscs = std::uint8_t;

/// A line across the columns has a row of weights for each of its four, by its slope, its depth
/// and its pattern: empty, one of 14 sets of either colour's discs, or closed, whose rows are 0.
inline constexpr int diagonal_depths = longest_side - line_length + 1;
inline constexpr int level_kind = 0;
inline constexpr int falling_kind = level_kind + longest_side;
inline constexpr int rising_kind = falling_kind + diagonal_depths;
inline constexpr int line_kinds = rising_kind + diagonal_depths;
inline constexpr int closed_pattern = 29;
inline constexpr int rows_per_kind = (closed_pattern + 1) * line_length;

inline constexpr std::array<std::uint8_t, 256> pattern_of = [] {
    std::array<std::uint8_t, 256> patterns{};
    patterns.fill(closed_pattern);
    patterns[0] = 0;
    for (int discs = 1; discs < 15; ++discs) {
        patterns[discs] = static_cast<std::uint8_t>(discs);
        patterns[discs << line_length] = static_cast<std::uint8_t>(14 + discs);
    }
    return patterns;
}();

/// A column has a row for its empty cells and the run of discs at its top; one for which of its
/// next three cells would make a threat; and one for each threat, by its depth and how near it is.
inline constexpr int run_kinds = 7;
inline constexpr int top_rows = line_kinds * rows_per_kind;
inline constexpr int chance_rows = top_rows + 2 * (longest_side + 1) * run_kinds;
inline constexpr int threat_rows = chance_rows + 2 * 2 * 64;
inline constexpr int row_count = threat_rows + 2 * longest_side * 3;

/// The row that takes this one's place in the position's mirror image.
[[nodiscard]] int mirror_row(int row);

/// A position that nobody has won, seen from the side to move.
struct Discs {
    WideCells own = 0;
    WideCells filled = 0;
    WideCells own_threats = 0;
    WideCells their_threats = 0;

    [[nodiscard]] WideCells theirs() const { return own ^ filled; }
};

/// The lines across the columns of one board.
class Layout {
public:
    struct Line {
        std::uint16_t first_row = 0;
        /// Its leftmost.
        std::uint8_t column = 0;

        [[nodiscard]] int row(LineDiscs discs) const {
            return first_row + pattern_of[discs] * line_length;
        }
    };
    static constexpr int most_lines = diagonal_depths * line_kinds;

    /// The network takes that size.
    explicit Layout(Size size);

    [[nodiscard]] const solver::Shape<WideCells>& shape() const { return shape_; }
    [[nodiscard]] std::span<const Line> lines() const { return {lines_.data(), line_count_}; }
    /// The numbers of the lines that a cell is on.
    [[nodiscard]] std::span<const std::uint8_t> through(int column, int depth) const {
        const Crossing& crossing = crossings_[column][depth];
        return {crossing.lines.data(), crossing.count};
    }

    [[nodiscard]] Discs discs(WideCells own, WideCells filled) const {
        return {own, filled, threats_of(shape_, own, filled),
                threats_of(shape_, own ^ filled, filled)};
    }

private:
    struct Crossing {
        std::array<std::uint8_t, 3 * line_length> lines{};
        std::uint8_t count = 0;
    };

    void add_line(int kind, int column, int depth, int depth_step);

    solver::Shape<WideCells> shape_;
    std::array<Line, most_lines> lines_{};
    std::size_t line_count_ = 0;
    std::array<std::array<Crossing, longest_side>, longest_side> crossings_{};
};

/// What is kept of a position from move to move.
class Inputs {
public:
    Inputs() = default;
    Inputs(const Layout& layout, const Discs& discs);

    [[nodiscard]] int colour_to_move() const { return to_move_; }

    /// Calls `change(column, old row, new row, whether it was open)` for each line of the cell.
    ARCADE_INLINE void drop(const Layout& layout, int column, auto change) {
        const int depth = --empty_[column];
        for (const std::uint8_t number : layout.through(column, depth)) {
            const Layout::Line line = layout.lines()[number];
            const LineDiscs before = lines_[number];
            lines_[number] |=
                static_cast<LineDiscs>(1 << (column - line.column + line_length * to_move_));
            change(line.column, line.row(before), line.row(lines_[number]),
                   pattern_of[before] != closed_pattern);
        }
        const int first_of_colour = 1 + 3 * to_move_;
        const int run = runs_[column];
        const bool goes_on = run == first_of_colour || run == first_of_colour + 1;
        runs_[column] = static_cast<std::uint8_t>(goes_on ? run + 1 : first_of_colour);
        to_move_ ^= 1;
    }

    /// Calls `add(column, row)` for the first of each open line's four columns and rows.
    ARCADE_INLINE void for_each_line(const Layout& layout, auto add) const {
        for (std::size_t number = 0; number < layout.lines().size(); ++number) {
            if (pattern_of[lines_[number]] != closed_pattern) {
                add(layout.lines()[number].column, layout.lines()[number].row(lines_[number]));
            }
        }
    }

    /// Calls `add(column, row)` for all the other rows.
    ARCADE_INLINE void for_each_column_row(const Layout& layout, const Discs& discs,
                                           auto add) const {
        const solver::Shape<WideCells>& shape = layout.shape();
        const WideCells empty = shape.board ^ discs.filled;
        const WideCells own = threat_makers(shape, discs.own, empty);
        const WideCells theirs = threat_makers(shape, discs.theirs(), empty);
        for (int column = 0; column < shape.columns; ++column) {
            const int left = empty_[column];
            add(column,
                top_rows + (to_move_ * (longest_side + 1) + left) * run_kinds + runs_[column]);
            const int landing = column * shape.stride + shape.rows - left;
            const unsigned next = left < 3 ? (1U << left) - 1 : 7;
            const unsigned chances = (static_cast<unsigned>(own >> landing) & next) |
                                     (static_cast<unsigned>(theirs >> landing) & next) << 3;
            add(column, chance_rows + (to_move_ * 2 + left % 2) * 64 + static_cast<int>(chances));
        }
        for_each_threat(shape, discs.own_threats, to_move_, add);
        for_each_threat(shape, discs.their_threats, to_move_ ^ 1, add);
    }

private:
    /// The empty cells of the open lines across the columns that have at least two of these discs.
    ARCADE_INLINE static WideCells threat_makers(const solver::Shape<WideCells>& shape,
                                                 WideCells discs, WideCells empty) {
        WideCells cells = 0;
#pragma GCC unroll 3
        for (int slope = -1; slope <= 1; ++slope) {
            // The mask changes nothing, but lets the compiler use a short shift.
            const int step = solver::step_across(shape, slope) & 15;
            const WideCells both = discs & discs >> step;
            const WideCells either = discs | discs >> step;
            const WideCells starts = solver::line_starts(discs | empty, step) &
                                     (both | both >> 2 * step | (either & either >> 2 * step));
            const WideCells halves = starts | starts << step;
            cells |= halves | halves << 2 * step;
        }
        return cells & empty;
    }

    ARCADE_INLINE void for_each_threat(const solver::Shape<WideCells>& shape, WideCells threats,
                                       int colour, auto add) const {
        for (; threats != 0; threats = solver::without_first(threats)) {
            const int cell = solver::index_of(threats);
            const int column = shape.column_of(cell);
            const int depth = shape.rows - 1 - (cell - column * shape.stride);
            const int beneath = std::clamp(empty_[column] - 1 - depth, 1, 3);
            add(column, threat_rows + (colour * longest_side + depth) * 3 + beneath - 1);
        }
    }

    std::array<LineDiscs, Layout::most_lines> lines_{};
    std::array<std::uint8_t, longest_side> empty_{};
    /// 0 for no disc, 1 to 3 for so many of colour 0, and 4 to 6 for colour 1.
    std::array<std::uint8_t, longest_side> runs_{};
    int to_move_ = 0;
};

}  // namespace arcade::connect::network
