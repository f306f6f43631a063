#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/connect/computer/forecast.hpp"

namespace arcade::connect {

/// What an open column leads to, if the game then ends within two of the winner's moves. It takes
/// a board of any shape.
[[nodiscard]] std::optional<Forecast> near_forecast(Board board, Column column);

/// Whether near_forecast would have found it.
[[nodiscard]] constexpr bool is_near(Forecast forecast) {
    return forecast.outcome != Outcome::draw && forecast.moves <= 2;
}

/// The same end as the opponent sees it once the move is made, and the other way about.
[[nodiscard]] Forecast after_move(Forecast before);
[[nodiscard]] Forecast before_move(Forecast after);

/// What each open column leads to for the side to move, as far as that is proved.
class ColumnValues {
public:
    /// Starts with every near_forecast. The board is not over.
    explicit ColumnValues(const Board& board);

    void set(Column column, Forecast forecast) { values_.at(column) = forecast; }

    /// The most central first.
    [[nodiscard]] const std::vector<Column>& open_columns() const { return from_centre_; }
    /// Nothing for a column that is full or unknown.
    [[nodiscard]] std::optional<Forecast> of(Column column) const;
    /// The open columns that have no value, from the left.
    [[nodiscard]] std::vector<Column> unknown() const;
    [[nodiscard]] bool complete() const { return unknown().empty(); }

    /// The best that is known.
    [[nodiscard]] std::optional<Forecast> best() const;
    /// The open columns that no other is known to beat, from the left.
    [[nodiscard]] std::vector<Column> best_columns() const;
    /// The most central column that has that value.
    [[nodiscard]] Column best_column() const;

    /// Whether another column is proved better than this open one.
    [[nodiscard]] bool is_beaten(Column column) const;
    /// Whether it is proved that none is.
    [[nodiscard]] bool is_proved_best(Column column) const;

private:
    std::map<Column, std::optional<Forecast>> values_;
    std::vector<Column> from_centre_;
};

/// The open columns, the most central first.
[[nodiscard]] std::vector<Column> columns_from_centre(const Board& board);

}  // namespace arcade::connect
