#include "engine/connect/reasons/threats.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

/// In rows and columns. Each goes to the right, or else up.
constexpr std::array<std::pair<int, int>, 4> line_directions{{{0, 1}, {-1, 1}, {1, 1}, {-1, 0}}};

Cell cell_along(Cell cell, std::pair<int, int> step, int steps) {
    return {cell.row + steps * step.first, Column{cell.column.index + steps * step.second}};
}

bool is_on_board(Cell cell, Shape shape) {
    return cell.row >= 0 && cell.row < shape.rows && cell.column.index >= 0 &&
           cell.column.index < shape.columns;
}

}  // namespace

std::optional<Threat> threat_at(const Board& board, Cell cell, Side side) {
    if (!is_on_board(cell, board.shape()) || board.at(cell)) {
        return std::nullopt;
    }
    for (const std::pair<int, int>& step : line_directions) {
        const auto along = [&](int steps) { return cell_along(cell, step, steps); };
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

std::optional<Threat> live_threat_at(const Board& board, Cell cell, Side side) {
    const std::optional<Threat> threat = threat_at(board, cell, side);
    return threat && !killer_of(board, *threat) ? threat : std::nullopt;
}

bool has_waiting_threat(const Board& board, Cell cell, Side side) {
    return board.landing(cell.column) != cell && live_threat_at(board, cell, side);
}

std::vector<std::vector<Cell>> open_lines_through(const Board& board, Cell cell, Side side) {
    const int length = board.shape().connect;
    const auto is_open = [&](Cell one) {
        return is_on_board(one, board.shape()) && board.at(one) != other(side);
    };
    std::vector<std::vector<Cell>> lines;
    for (const std::pair<int, int>& step : line_directions) {
        for (int first = 1 - length; first <= 0; ++first) {
            std::vector<Cell> line(length);
            for (int index = 0; index < length; ++index) {
                line[index] = cell_along(cell, step, first + index);
            }
            if (std::ranges::all_of(line, is_open)) {
                lines.push_back(std::move(line));
            }
        }
    }
    return lines;
}

std::vector<Threat> threats_made_by(const Board& board, Column column, Side side) {
    const Cell played = board.landing(column).value();
    const auto is_gap = [&](Cell cell) { return cell != played && !board.at(cell); };
    std::vector<Threat> threats;
    for (std::vector<Cell>& line : open_lines_through(board, played, side)) {
        if (std::ranges::count_if(line, is_gap) != 1) {
            continue;
        }
        const Cell gap = *std::ranges::find_if(line, is_gap);
        Threat threat{side, gap, std::move(line)};
        if (!threat_at(board, gap, side) && !killer_of(board, threat)) {
            threats.push_back(std::move(threat));
        }
    }
    std::ranges::sort(threats, std::greater{}, &Threat::cell);
    return threats;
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
