#include "engine/connect/board.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace arcade::connect {

Status check_shape(Shape shape) {
    if (shape.rows < 1 || shape.rows > most_rows) {
        return Error{fmt::format("A board has 1 to {} rows, not {}.", most_rows, shape.rows)};
    }
    if (shape.columns < 1 || shape.columns > most_columns) {
        return Error{
            fmt::format("A board has 1 to {} columns, not {}.", most_columns, shape.columns)};
    }
    if (shape.connect < 2) {
        return Error{fmt::format("A line needs at least 2 pieces, not {}.", shape.connect)};
    }
    if (shape.connect > std::max(shape.rows, shape.columns)) {
        return Error{fmt::format("A line of {} does not fit in {} rows and {} columns.",
                                 shape.connect, shape.rows, shape.columns)};
    }
    return {};
}

std::optional<Side> Board::at(Cell cell) const {
    if (cell.row < 0 || cell.row >= shape_.rows || cell.column.index < 0 ||
        cell.column.index >= shape_.columns) {
        return std::nullopt;
    }
    return grid_[cell.row][cell.column.index];
}

std::optional<Cell> Board::landing(Column column) const {
    if (column.index < 0 || column.index >= shape_.columns ||
        std::cmp_equal(heights_[column.index], shape_.rows)) {
        return std::nullopt;
    }
    return Cell{shape_.rows - 1 - heights_[column.index], column};
}

std::vector<Column> Board::open_columns() const {
    std::vector<Column> open;
    for (int index = 0; index < shape_.columns; ++index) {
        if (landing(Column{index})) {
            open.push_back(Column{index});
        }
    }
    return open;
}

std::optional<Cell> Board::last_cell() const {
    if (moves_.empty()) {
        return std::nullopt;
    }
    return Cell{shape_.rows - heights_[moves_.back().index], moves_.back()};
}

std::optional<Side> Board::winner() const {
    return won_ ? std::optional(other(to_move())) : std::nullopt;
}

std::vector<Cell> Board::winning_cells() const {
    std::vector<Cell> cells;
    if (!won_) {
        return cells;
    }
    for (const Step step : directions) {
        const Run run = run_through(*last_cell(), *winner(), step);
        for (int i = 0; run.length >= shape_.connect && i < run.length; ++i) {
            const Cell cell = advance(run.start, step, i);
            if (std::ranges::find(cells, cell) == cells.end()) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

bool Board::wins_with(Side side, Column column) const {
    const std::optional<Cell> cell = landing(column);
    // A new line must pass through the new piece, so the rest of the board is not looked at.
    return cell && std::ranges::any_of(directions, [&](Step step) {
               return run_through(*cell, side, step).length >= shape_.connect;
           });
}

Status Board::drop(Column column) {
    if (over()) {
        return Error{"The game is already over."};
    }
    if (column.index < 0 || column.index >= shape_.columns) {
        return Error{fmt::format("There is no such column: they run from A to {}.",
                                 Column{shape_.columns - 1}.letter())};
    }
    const std::optional<Cell> cell = landing(column);
    if (!cell) {
        return Error{fmt::format("Column {} is full.", column.letter())};
    }
    won_ = wins_with(to_move(), column);
    grid_[cell->row][column.index] = to_move();
    ++heights_[column.index];
    moves_.push_back(column);
    return {};
}

void Board::take_back() {
    const Cell cell = last_cell().value();
    grid_[cell.row][cell.column.index].reset();
    --heights_[cell.column.index];
    moves_.pop_back();
    won_ = false;
}

Board Board::after(int move_count) const {
    Board earlier = *this;
    while (earlier.move_count() > move_count) {
        earlier.take_back();
    }
    return earlier;
}

Cell Board::advance(Cell cell, Step step, int times) {
    return {cell.row + step.rows * times, Column{cell.column.index + step.columns * times}};
}

Board::Run Board::run_through(Cell cell, Side side, Step step) const {
    int behind = 0;
    while (at(advance(cell, step, -behind - 1)) == side) {
        ++behind;
    }
    int ahead = 0;
    while (at(advance(cell, step, ahead + 1)) == side) {
        ++ahead;
    }
    return {advance(cell, step, -behind), behind + 1 + ahead};
}

}  // namespace arcade::connect
