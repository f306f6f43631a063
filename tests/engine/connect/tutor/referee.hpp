#pragma once

#include <functional>
#include <optional>
#include <regex>
#include <string>
#include <vector>

#include "engine/connect/board.hpp"
#include "engine/connect/solver/solver.hpp"

// What checks the tutor's sentences. It shares nothing with the tutor but the solver: it reads the
// words as a player would, and finds lines by trying every one.

namespace arcade::connect {

/// A position for four in a row, in which cells go by name: "d3".
class MarkedGrid {
public:
    explicit MarkedGrid(const Board& board);

    [[nodiscard]] char mover() const { return moves_.size() % 2 == 0 ? 'O' : 'X'; }
    [[nodiscard]] char waiter() const { return moves_.size() % 2 == 0 ? 'X' : 'O'; }
    /// Their letters.
    [[nodiscard]] std::string open_columns() const;
    [[nodiscard]] std::string landing(char column) const;
    [[nodiscard]] bool is_playable(const std::string& cell) const;
    [[nodiscard]] MarkedGrid after(char column) const;
    /// As if that side had the next disc there, with the same side still to move.
    [[nodiscard]] MarkedGrid with(char side, char column) const;
    /// 'O', 'X' or '.'.
    [[nodiscard]] char holder(const std::string& cell) const;
    /// Each straight run of four cells through that one that holds no disc of the other side's.
    [[nodiscard]] std::vector<std::vector<std::string>> open_lines(char side,
                                                                   const std::string& cell) const;

    /// Whether the cell is empty, and would give that side four in a row.
    [[nodiscard]] bool is_threat(char side, const std::string& cell) const;
    /// Whether the side holds all but `gap` of a straight run of at least four between two cells.
    [[nodiscard]] bool is_line(char side, const std::string& gap, const std::string& from,
                               const std::string& to) const;
    /// The columns in which that side would win at once.
    [[nodiscard]] std::string wins(char side) const;

    [[nodiscard]] solver::Position position() const;

private:
    [[nodiscard]] char at(int column, int height) const;

    Shape shape_;
    /// Each from the bottom.
    std::vector<std::string> columns_;
    std::vector<int> moves_;
};

[[nodiscard]] std::string cell_above(const std::string& cell);
[[nodiscard]] std::string parity_of(const std::string& cell);
[[nodiscard]] char column_of(const std::string& cell);

/// The position after moves that are told as cells, "d1 d2 e1", if each lands there and they begin
/// the line.
[[nodiscard]] std::optional<MarkedGrid> after_cells(MarkedGrid grid, const std::string& cells,
                                                    const std::vector<Column>& line);

class Referee {
public:
    Referee();

    /// Of playing that column, as `solve --all` gives it.
    [[nodiscard]] int score(const MarkedGrid& grid, char column);
    [[nodiscard]] int best_score(const MarkedGrid& grid);
    [[nodiscard]] std::string best_columns(const MarkedGrid& grid);
    /// "wins in 7", "ties", "loses in 4".
    [[nodiscard]] std::string result(const MarkedGrid& grid, char column);

private:
    solver::Solver solver_;
};

using Match = const std::smatch&;

/// A form of words, and what must hold wherever it is used.
struct Claim {
    std::string pattern;
    std::function<bool(const std::smatch&)> holds;
};

struct Reading {
    std::vector<std::string> false_claims;
    /// The text without the claims that were found in it.
    std::string rest;
};

/// Checks each match of each claim in turn, and takes it out of the text.
[[nodiscard]] Reading read_claims(std::string text, const std::vector<Claim>& claims);

}  // namespace arcade::connect
