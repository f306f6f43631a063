#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// The directions in which a player notices lines.
struct SeenDirections {
    bool across = true;
    bool down = true;
    bool diagonals = true;
};

/// A position of any shape, kept for searching: each side's count of pieces in every possible
/// winning line, and from those the cells that would complete one.
class LineTally {
public:
    /// The board is not over.
    LineTally(const Board& board, SeenDirections directions);

    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] Side to_move() const { return played_ % 2 == 0 ? Side::o : Side::x; }
    [[nodiscard]] int empty_cells() const { return shape_.cells() - played_; }
    [[nodiscard]] std::uint64_t key() const { return key_; }

    [[nodiscard]] bool is_open(Column column) const { return heights_[column.index] < shape_.rows; }

    /// The cell, numbered below Shape::cells(), that a piece in an open column would fill.
    [[nodiscard]] int landing(Column column) const {
        return column.index * shape_.rows + heights_[column.index];
    }
    [[nodiscard]] int lines_through(int cell) const {
        return static_cast<int>(cells_[cell].lines.size());
    }

    /// Whether that side would complete a line `rise` cells above the column's landing cell.
    [[nodiscard]] bool threatens(Side side, Column column, int rise = 0) const {
        return (threats_above(side, column) >> rise & 1U) != 0;
    }

    /// The column is open, and the move does not win.
    void drop(Column column);
    void take_back(Column column);

    /// A guess at the worth of a side's open lines and threats.
    [[nodiscard]] int prospects(Side side) const;

private:
    struct Line {
        std::array<std::uint8_t, 2> pieces{};
        /// The exclusive or of its empty cells, which names the last one left.
        std::uint16_t gaps = 0;
    };
    struct Spot {
        std::vector<std::uint16_t> lines;
        /// How many lines each side would complete here.
        std::array<std::uint8_t, 2> completes{};
        std::uint8_t column = 0;
        std::uint8_t height = 0;
        std::array<std::uint64_t, 2> keys{};
    };

    void add_lines(int column_step, int height_step);
    void count_threat(int side, int cell, int change);
    [[nodiscard]] int threat_value(Side side, Column column) const;

    /// One bit a cell, from the landing cell up.
    [[nodiscard]] std::uint32_t threats_above(Side side, Column column) const {
        return threats_[static_cast<int>(side)][column.index] >> heights_[column.index];
    }

    Shape shape_;
    std::vector<Line> lines_;
    std::vector<Spot> cells_;
    std::array<int, most_columns> heights_{};
    std::array<std::array<std::uint32_t, most_columns>, 2> threats_{};
    /// For each side, the sum of its squared piece counts in the lines that it can still make.
    std::array<int, 2> prospects_{};
    int played_ = 0;
    std::uint64_t key_ = 0;
};

}  // namespace arcade::connect
