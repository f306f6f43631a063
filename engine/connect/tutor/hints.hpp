#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/connect/computer/computer.hpp"

namespace arcade::connect {

/// What each move would lead to, as far as that has been worked out.
class Hints {
public:
    /// Columns that lead to the same end.
    struct Group {
        std::vector<Column> columns;
        Forecast forecast;
    };

    /// The board is not over.
    explicit Hints(Board board);

    /// Works until there is something new to show, or it is stopped. Easy columns come first.
    void advance(Computer& computer, const std::stop_token& stop);
    [[nodiscard]] bool complete() const { return unknown_.empty() || suggestion_.has_value(); }

    [[nodiscard]] const Board& board() const { return board_; }
    /// The best first.
    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
    [[nodiscard]] std::optional<Forecast> of(Column column) const;
    /// The open columns that have no forecast, from the left.
    [[nodiscard]] std::vector<Column> unknown() const;
    /// The strongest search's move, once some column has proved out of reach.
    [[nodiscard]] std::optional<Column> suggestion() const { return suggestion_; }

private:
    struct Unknown {
        Column column;
        /// For its next attempt.
        std::uint64_t nodes = 1024;
    };

    void note(Column column, Forecast forecast);

    Board board_;
    std::vector<Group> groups_;
    std::vector<Unknown> unknown_;
    std::optional<Column> suggestion_;
};

}  // namespace arcade::connect
