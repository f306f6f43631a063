#pragma once

#include <array>
#include <cstdint>

#include "engine/connect/solver/threats.hpp"

namespace arcade::connect::solver {

/// A set of one player's level and diagonal fours, as a LineIndex numbers them.
using Lines = std::uint64_t;

/// How one player's lines stand.
struct LineCounts {
    Lines open = 0;  ///< Free of the opponent's pieces.
    Lines odd = 0;   ///< With one or three of the player's pieces.
    Lines many = 0;  ///< With two or three.

    [[nodiscard]] ARCADE_INLINE Lines ones() const { return open & odd & ~many; }

    [[nodiscard]] ARCADE_INLINE LineCounts extended(Lines lines) const {
        return {open, odd ^ lines, many | (odd & lines)};
    }
    [[nodiscard]] ARCADE_INLINE LineCounts blocked(Lines lines) const {
        return {open & ~lines, odd, many};
    }
};

/// Numbers the lines that one player has left at the root of a search. By the time that a large
/// board can be solved, most of its lines are blocked, and the rest fit in a word.
template <class Set>
class LineIndex {
public:
    struct Line {
        Set cells;
        Set footing;  ///< Its cells and all below them: what is filled once it is complete.
    };

    ARCADE_INLINE LineIndex(const Shape<Set>& shape, Set player, Set opponent) {
        for (const int slope : {0, 1, -1}) {
            const int step = step_across(shape, slope);
            Set starts = shape.columns < 4 ? 0 : line_starts(shape.board & ~opponent, step);
            for (; starts != 0 && count_ < most_lines; starts = without_first(starts)) {
                add(shape, player, index_of(starts), slope);
            }
            is_complete_ = is_complete_ && starts == 0;
        }
    }

    /// Whether every line got a number.
    [[nodiscard]] ARCADE_INLINE bool is_complete() const { return is_complete_; }
    [[nodiscard]] ARCADE_INLINE LineCounts at_root() const { return at_root_; }
    [[nodiscard]] ARCADE_INLINE Lines through(int cell) const { return through_[cell]; }
    [[nodiscard]] ARCADE_INLINE const Line& operator[](int number) const { return lines_[number]; }
    /// What the network calls a line of the standard board: its leftmost cell, and 32 more for a
    /// diagonal.
    [[nodiscard]] ARCADE_INLINE int name(int number) const { return names_[number]; }

private:
    static constexpr int most_lines = bits_in<Lines>;

    ARCADE_INLINE void add(const Shape<Set>& shape, Set player, int start, int slope) {
        const Lines bit = Lines{1} << count_;
        Set cells = 0;
        for (int index = 0; index < 4; ++index) {
            const int cell = start + index * (shape.stride + slope);
            cells |= Set{1} << cell;
            through_[cell] |= bit;
        }
        lines_[count_] = {cells, up_to_lowest(shape, cells) & whole_columns(shape, cells)};
        names_[count_++] = static_cast<std::uint8_t>(start + (slope == 0 ? 0 : 32));
        const int pieces = count_of(cells & player);
        at_root_.open |= bit;
        at_root_.odd |= pieces % 2 == 1 ? bit : 0;
        at_root_.many |= pieces >= 2 ? bit : 0;
    }

    std::array<Lines, bits_in<Set>> through_{};
    std::array<Line, most_lines> lines_;
    std::array<std::uint8_t, most_lines> names_;
    LineCounts at_root_;
    int count_ = 0;
    bool is_complete_ = true;
};

}  // namespace arcade::connect::solver
