#include "engine/connect/reasons/column_values.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace arcade::connect {
namespace {

bool can_win_at_once(const Board& board) {
    for (int index = 0; index < board.shape().columns; ++index) {
        if (board.wins_with(board.to_move(), Column{index})) {
            return true;
        }
    }
    return false;
}

/// Whether the game goes on after the move, in a position that passes the test.
bool leads_to(Board& board, Column column, bool (*test)(Board&)) {
    std::ignore = board.drop(column);
    const bool passes = !board.over() && test(board);
    board.take_back();
    return passes;
}

bool every_move_loses_at_once(Board& board) {
    return std::ranges::all_of(board.open_columns(), [&](Column column) {
        return leads_to(board, column, [](Board& next) { return can_win_at_once(next); });
    });
}

}  // namespace

std::optional<Forecast> near_forecast(Board board, Column column) {
    if (!board.drop(column) || board.over()) {
        return board.winner() ? Forecast::win_in(1) : Forecast{};
    }
    if (can_win_at_once(board)) {
        return Forecast::loss_in(1);
    }
    if (every_move_loses_at_once(board)) {
        return Forecast::win_in(2);
    }
    const bool loses = std::ranges::any_of(board.open_columns(), [&](Column reply) {
        return leads_to(board, reply, every_move_loses_at_once);
    });
    return loses ? std::optional(Forecast::loss_in(2)) : std::nullopt;
}

Forecast after_move(Forecast before) {
    return before.outcome == Outcome::win ? Forecast::loss_in(before.moves - 1) : before.reversed();
}

Forecast before_move(Forecast after) {
    return after.outcome == Outcome::loss ? Forecast::win_in(after.moves + 1) : after.reversed();
}

std::vector<Column> columns_from_centre(const Board& board) {
    std::vector<Column> columns = board.open_columns();
    std::ranges::sort(columns, {}, [&](Column column) {
        return std::tuple(std::abs(2 * column.index + 1 - board.shape().columns), column);
    });
    return columns;
}

ColumnValues::ColumnValues(const Board& board) : from_centre_(columns_from_centre(board)) {
    for (const Column column : from_centre_) {
        values_[column] = near_forecast(board, column);
    }
}

std::optional<Forecast> ColumnValues::of(Column column) const {
    const auto found = values_.find(column);
    return found == values_.end() ? std::nullopt : found->second;
}

std::vector<Column> ColumnValues::unknown() const {
    std::vector<Column> columns;
    for (const auto& [column, value] : values_) {
        if (!value) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::optional<Forecast> ColumnValues::best() const {
    return of(best_column());
}

Column ColumnValues::best_column() const {
    return std::ranges::max(from_centre_, {}, [&](Column column) { return of(column); });
}

std::vector<Column> ColumnValues::best_columns() const {
    std::vector<Column> columns;
    for (const auto& [column, value] : values_) {
        if (!is_beaten(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

bool ColumnValues::is_beaten(Column column) const {
    // An unknown value lies between the near losses and the near wins.
    const std::optional<Forecast> value = of(column);
    if (!value) {
        return best() >= Forecast::win_in(2);
    }
    return best() > value || (*value <= Forecast::loss_in(2) && !complete());
}

bool ColumnValues::is_proved_best(Column column) const {
    if (complete() || best() >= Forecast::win_in(2)) {
        return !is_beaten(column);
    }
    return !of(column) && unknown().size() == 1 && best() <= Forecast::loss_in(2);
}

}  // namespace arcade::connect
