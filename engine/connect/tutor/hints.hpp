#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/reasons/reason.hpp"
#include "engine/connect/tutor/outlook.hpp"

namespace arcade::connect {

/// What each move would lead to, and why, as far as that has been worked out.
class Hints {
public:
    /// Columns that lead to the same end.
    struct Group {
        std::vector<Column> columns;
        Forecast forecast;
    };

    /// The board is not over.
    explicit Hints(Board board);

    /// Works until there is something new to show, or it is stopped. Any estimates come first,
    /// then the values, the easy ones before the hard, and then the reasons.
    void advance(Computer& computer, const std::stop_token& stop);
    /// No more values will come.
    [[nodiscard]] bool has_values() const { return attempts_.empty(); }
    [[nodiscard]] bool complete() const { return has_values() && unexplained_.empty(); }

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const ColumnValues& values() const { return values_; }
    /// None on a board without estimates, and where every value is evident.
    [[nodiscard]] const Chances& chances() const { return chances_; }
    /// The best first.
    [[nodiscard]] std::vector<Group> groups() const;
    /// The most promising column, once some column has proved out of reach.
    [[nodiscard]] std::optional<Column> suggestion() const { return suggestion_; }
    /// The suggestion, or else a best column.
    [[nodiscard]] Column choice() const { return suggestion_.value_or(values_.best_column()); }
    /// Null for a full column, and until it has been worked out.
    [[nodiscard]] const Reason* reason(Column column) const;

    /// Works out on this thread the values, and then the reason for an open column: by default,
    /// the choice. Null if it is stopped.
    const Reason* wait_for_reason(Computer& computer, std::optional<Column> column,
                                  const std::stop_token& stop);

private:
    struct Attempt {
        Column column;
        std::uint64_t nodes = 1024;
    };

    void find_chances(Oracle& oracle, const std::stop_token& stop);
    [[nodiscard]] std::uint64_t most_nodes(Column column, const Oracle& oracle) const;
    void suggest(const std::stop_token& stop);
    void find_value(Oracle& oracle, const std::stop_token& stop);
    void find_reason(Column column, Oracle& oracle, const std::stop_token& stop);

    Board board_;
    ColumnValues values_;
    Chances chances_;
    std::vector<Attempt> attempts_;
    std::optional<Column> suggestion_;
    std::vector<Column> unexplained_;
    std::map<Column, Reason> reasons_;
};

/// Hints or a review, worked out to the end on this thread.
template <class Work>
[[nodiscard]] Work completed(Work work, Computer& computer) {
    while (!work.complete()) {
        work.advance(computer, {});
    }
    return work;
}

}  // namespace arcade::connect
