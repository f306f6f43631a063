#include "engine/connect/reasons/threats.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {

std::optional<Threat> threat_at(const Board& board, Cell cell, Side side) {
    if (cell.row < 0 || cell.row >= board.shape().rows || board.at(cell)) {
        return std::nullopt;
    }
    // In rows and columns. Each goes to the right, or else up.
    constexpr std::array<std::pair<int, int>, 4> directions{{{0, 1}, {-1, 1}, {1, 1}, {-1, 0}}};
    for (const std::pair<int, int>& step : directions) {
        const auto along = [&](int steps) {
            return Cell{cell.row + steps * step.first,
                        Column{cell.column.index + steps * step.second}};
        };
        int first = 0;
        int last = 0;
        while (board.at(along(first - 1)) == side) {
            --first;
        }
        while (board.at(along(last + 1)) == side) {
            ++last;
        }
        if (last - first + 1 >= board.shape().connect) {
            Threat threat{.side = side, .cell = cell};
            for (int steps = first; steps <= last; ++steps) {
                threat.line.push_back(along(steps));
            }
            return threat;
        }
    }
    return std::nullopt;
}

std::vector<Threat> threats_of(const Board& board) {
    std::vector<Threat> threats;
    for (const Side side : {Side::o, Side::x}) {
        for (const Column column : board.open_columns()) {
            for (Cell cell = *board.landing(column); cell.row >= 0; cell = above(cell)) {
                if (std::optional<Threat> threat = threat_at(board, cell, side)) {
                    threats.push_back(*std::move(threat));
                }
            }
        }
    }
    return threats;
}

std::vector<Threat> wins_in_one(const Board& board, Side side) {
    std::vector<Threat> threats;
    for (const Column column : board.open_columns()) {
        if (std::optional<Threat> threat = threat_at(board, *board.landing(column), side)) {
            threats.push_back(*std::move(threat));
        }
    }
    return threats;
}

std::optional<Cell> killer_of(const Board& board, const Threat& threat) {
    for (Cell cell = *board.landing(threat.cell.column); cell != threat.cell; cell = above(cell)) {
        if (threat_at(board, cell, other(threat.side)) &&
            (above(cell) == threat.cell || threat_at(board, cell, threat.side))) {
            return cell;
        }
    }
    return std::nullopt;
}

bool is_odd(Cell cell, Shape shape) {
    return height_of(cell, shape) % 2 == 1;
}

std::string describe(const Board& board, const Threat& threat) {
    const std::optional<Cell> killer = killer_of(board, threat);
    return fmt::format("{} {}, {}{}", mark(threat.side), cell_name(threat.cell, board.shape()),
                       is_odd(threat.cell, board.shape()) ? "odd" : "even",
                       killer ? ", dead above " + cell_name(*killer, board.shape()) : "");
}

}  // namespace arcade::connect
