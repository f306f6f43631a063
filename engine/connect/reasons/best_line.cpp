#include "engine/connect/reasons/best_line.hpp"

#include <algorithm>
#include <tuple>

#include "engine/connect/reasons/column_values.hpp"

namespace arcade::connect {
namespace {

std::optional<Column> move_with_value(const Board& board, Forecast value, Oracle& oracle,
                                      const std::stop_token& stop) {
    const Side mover = board.to_move();
    std::vector<Column> columns = columns_from_centre(board);
    std::ranges::stable_partition(columns, [&](Column column) {
        return !threat_at(board, above(board.landing(column).value()), mover);
    });
    if (value.outcome == Outcome::win && !is_near(value)) {
        std::ranges::stable_partition(
            columns, [&](Column column) { return !threats_made_by(board, column, mover).empty(); });
    }
    std::ranges::stable_partition(
        columns, [&](Column column) { return board.wins_with(other(mover), column); });
    for (const Column column : columns) {
        std::optional<Forecast> found = near_forecast(board, column);
        if (!found && !is_near(value)) {
            found = oracle.forecast(board, column, oracle.reach(board), stop);
        }
        if (found == value) {
            return column;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Column> best_line(Board board, Column first, Forecast value, Oracle& oracle,
                              const std::stop_token& stop) {
    std::vector<Column> line;
    for (std::optional<Column> move = first; move && board.drop(*move);) {
        line.push_back(*move);
        value = after_move(value);
        move = board.over() ? std::nullopt : move_with_value(board, value, oracle, stop);
    }
    return line;
}

std::vector<Cell> cells_of(Board board, std::span<const Column> line) {
    std::vector<Cell> cells;
    for (const Column column : line) {
        cells.push_back(board.landing(column).value());
        std::ignore = board.drop(column);
    }
    return cells;
}

std::optional<Ending> ending_of(Board board, std::span<const Column> line) {
    const std::vector<Cell> cells = cells_of(board, line);
    for (const Column column : line) {
        std::ignore = board.drop(column);
    }
    const std::optional<Side> winner = board.winner();
    if (!winner || line.size() < 2) {
        return std::nullopt;
    }
    board.take_back();
    board.take_back();
    Ending ending{.threats = wins_in_one(board, *winner),
                  .approach = {cells.begin(), cells.end() - 2}};
    if (ending.threats.size() >= 2) {
        ending.threats.resize(2);
        return ending;
    }
    ending.kind = ending.threats.empty() ? Ending::Kind::zugzwang : Ending::Kind::stacked_threats;
    ending.threats.push_back(threat_at(board, cells.back(), *winner).value());
    for (const Column column : board.open_columns()) {
        if (ending.kind == Ending::Kind::zugzwang && column != line.back()) {
            ending.threats.push_back(
                threat_at(board, above(board.landing(column).value()), *winner).value());
        }
    }
    return ending;
}

}  // namespace arcade::connect
