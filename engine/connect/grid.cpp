#include "engine/connect/grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/move_order.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

Error unreachable(std::string_view cause) {
    return {fmt::format("No game reaches this grid: {}.", cause)};
}

Result<Stacks> stacks_of(const Grid& grid) {
    Stacks stacks(grid.shape.columns);
    for (int row = grid.shape.rows - 1; row >= 0; --row) {
        for (int index = 0; index < grid.shape.columns; ++index) {
            const Cell cell{row, Column{index}};
            const std::optional<Side> disc = grid.at(cell);
            if (disc && stacks[index].height + 1 != height_of(cell, grid.shape)) {
                return unreachable(
                    fmt::format("nothing holds up the disc at {}", cell_name(cell, grid.shape)));
            }
            if (disc) {
                stacks[index].push(*disc);
            }
        }
    }
    return stacks;
}

/// The cells that lie on every one of that side's lines. Nothing if it has no line.
std::optional<std::vector<Cell>> cells_on_every_line(const Grid& grid, Side side) {
    constexpr std::array<std::pair<int, int>, 4> steps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
    std::optional<std::vector<Cell>> shared;
    std::vector<Cell> line;
    for (int index = 0; index < grid.shape.cells(); ++index) {
        if (grid.cells[index] != side) {
            continue;
        }
        for (const auto& [down, across] : steps) {
            line.clear();
            for (Cell cell{index / grid.shape.columns, Column{index % grid.shape.columns}};
                 std::ssize(line) < grid.shape.connect && grid.at(cell) == side;
                 cell = {cell.row + down, Column{cell.column.index + across}}) {
                line.push_back(cell);
            }
            if (std::ssize(line) == grid.shape.connect) {
                shared = shared.value_or(line);
                std::erase_if(*shared,
                              [&](Cell cell) { return std::ranges::count(line, cell) == 0; });
            }
        }
    }
    return shared;
}

/// The game ends with the first line, so the last disc completes them all and has none above it.
/// With that disc gone there is no line, and the others can come in any order.
MoveOrder order_ending_on(const std::vector<Cell>& cells, const Stacks& stacks, Shape shape) {
    MoveOrder failure;
    for (const Cell cell : cells) {
        Stacks before = stacks;
        before[cell.column.index].height = height_of(cell, shape) - 1;
        MoveOrder order = find_move_order(before);
        if (order.moves) {
            order.moves->push_back(cell.column);
            return order;
        }
        failure.gave_up = failure.gave_up || order.gave_up;
    }
    return failure;
}

Result<MoveOrder> order_for(const Grid& grid, const Stacks& stacks) {
    const auto openers = std::ranges::count(grid.cells, Side::o);
    const auto others = std::ranges::count(grid.cells, Side::x);
    if (openers != others && openers != others + 1) {
        return unreachable(fmt::format("the opener has {}, and the other player {}",
                                       counted(openers, "disc"), others));
    }
    const Side last = openers == others ? Side::x : Side::o;
    std::optional<std::vector<Cell>> last_cells = cells_on_every_line(grid, last);
    if (cells_on_every_line(grid, other(last))) {
        return unreachable(last_cells ? "both players have a winning line"
                                      : "the loser has moved after the winning line");
    }
    if (!last_cells) {
        return find_move_order(stacks);
    }
    std::erase_if(*last_cells, [&](Cell cell) { return grid.at({cell.row - 1, cell.column}); });
    if (last_cells->empty()) {
        return unreachable("play has gone on after a winning line");
    }
    return order_ending_on(*last_cells, stacks, grid.shape);
}

}  // namespace

std::optional<Side> Grid::at(Cell cell) const {
    const int column = cell.column.index;
    if (cell.row < 0 || cell.row >= shape.rows || column < 0 || column >= shape.columns) {
        return std::nullopt;
    }
    return cells[cell.row * shape.columns + column];
}

Result<Board> game_reaching(const Grid& grid) {
    const Result<Stacks> stacks = stacks_of(grid);
    const Result<MoveOrder> order = stacks ? order_for(grid, *stacks) : stacks.error();
    if (!order) {
        return order.error();
    }
    if (order->gave_up) {
        return Error{
            "No order of moves was found for this grid, of too many to try. Give the moves."};
    }
    if (!order->moves) {
        return unreachable("in no order of its discs do the players take turns");
    }
    Board board(grid.shape);
    for (const Column column : *order->moves) {
        if (const Status dropped = board.drop(column); !dropped) {
            return dropped.error();
        }
    }
    return board;
}

}  // namespace arcade::connect
