#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "engine/connect/reasons/best_line.hpp"

namespace arcade::connect {

/// The most moves that a reason asks anyone to follow.
inline constexpr int longest_shown_line = 8;

/// One column and the best play after it, with the history of each threat on the way.
class Continuation {
public:
    /// The value is the column's, and exact.
    Continuation(const Board& board, Column first, Forecast value, Oracle& oracle,
                 const std::stop_token& stop);

    [[nodiscard]] const std::vector<Column>& moves() const { return moves_; }
    [[nodiscard]] int length() const { return static_cast<int>(moves_.size()); }
    [[nodiscard]] std::vector<Column> first_moves(int count) const;
    /// The board after that many of its moves.
    [[nodiscard]] const Board& after(int count) const { return boards_.at(count); }
    /// False if the search was stopped, or could not follow it to the end of the game.
    [[nodiscard]] bool is_whole() const { return boards_.back().over(); }

    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
    /// Whether the ending comes soon enough to be shown.
    [[nodiscard]] bool has_short_ending() const;
    /// The threats of the ending, if that side wins.
    [[nodiscard]] std::vector<Threat> deciding_threats(Side side) const;

    /// After how many moves the side first has a live threat there that cannot be played yet.
    [[nodiscard]] std::optional<int> made_after(Cell cell, Side side) const;
    /// After how many moves that threat is blocked or dead.
    [[nodiscard]] std::optional<int> stopped_after(Cell cell, Side side) const;
    /// Whether that threat is there within the longest line that is shown, and outlasts it.
    [[nodiscard]] bool keeps_threat(Cell cell, Side side) const;

private:
    std::vector<Column> moves_;
    std::vector<Board> boards_;
    std::optional<Ending> ending_;
};

}  // namespace arcade::connect
