#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/result.hpp"

namespace arcade::connect {

inline constexpr int most_rows = 20;
inline constexpr int most_columns = 26;

/// O moves first.
enum class Side : std::uint8_t { o, x };

[[nodiscard]] constexpr Side other(Side side) {
    return side == Side::o ? Side::x : Side::o;
}

[[nodiscard]] constexpr char mark(Side side) {
    return side == Side::o ? 'O' : 'X';
}

struct Column {
    /// 0 is the leftmost.
    int index = 0;

    [[nodiscard]] constexpr char letter() const { return static_cast<char>('A' + index); }
    [[nodiscard]] constexpr int number() const { return index + 1; }

    auto operator<=>(const Column&) const = default;
};

struct Cell {
    /// 0 is the top.
    int row = 0;
    Column column;

    auto operator<=>(const Cell&) const = default;
};

/// The board's size, and how many in a row win.
struct Shape {
    int connect = 4;
    int rows = 6;
    int columns = 7;

    [[nodiscard]] constexpr int cells() const { return rows * columns; }

    bool operator==(const Shape&) const = default;
};

Status check_shape(Shape shape);

/// The grid, and the moves that filled it.
class Board {
public:
    /// The shape has passed check_shape.
    explicit Board(Shape shape = {}) : shape_(shape) {}

    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] const std::vector<Column>& moves() const { return moves_; }
    [[nodiscard]] int move_count() const { return static_cast<int>(moves_.size()); }
    [[nodiscard]] Side to_move() const { return moves_.size() % 2 == 0 ? Side::o : Side::x; }

    /// Empty for a cell off the board too.
    [[nodiscard]] std::optional<Side> at(Cell cell) const;

    /// Where a piece would come to rest; nowhere in a full or unknown column.
    [[nodiscard]] std::optional<Cell> landing(Column column) const;
    [[nodiscard]] std::vector<Column> open_columns() const;
    [[nodiscard]] std::optional<Cell> last_cell() const;

    [[nodiscard]] std::optional<Side> winner() const;
    [[nodiscard]] bool over() const { return won_ || move_count() == shape_.cells(); }

    /// Every cell of the lines that the last move completed.
    [[nodiscard]] std::vector<Cell> winning_cells() const;

    /// Whether that side would complete a line by dropping a piece there now.
    [[nodiscard]] bool wins_with(Side side, Column column) const;

    Status drop(Column column);

    /// Removes the last piece. There is one.
    void take_back();

    /// The board as it was after that many moves.
    [[nodiscard]] Board after(int move_count) const;

    bool operator==(const Board& board) const {
        return shape_ == board.shape_ && moves_ == board.moves_;
    }

private:
    struct Step {
        int rows;
        int columns;
    };
    /// The unbroken run through a cell: where it starts and how long it is.
    struct Run {
        Cell start;
        int length = 0;
    };
    static constexpr std::array<Step, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

    [[nodiscard]] static Cell advance(Cell cell, Step step, int times);
    [[nodiscard]] Run run_through(Cell cell, Side side, Step step) const;

    Shape shape_;
    std::array<std::array<std::optional<Side>, most_columns>, most_rows> grid_{};
    std::array<std::uint8_t, most_columns> heights_{};
    std::vector<Column> moves_;
    bool won_ = false;
};

}  // namespace arcade::connect
