#pragma once

#include <span>

#include "engine/connect/solver/shape.hpp"
#include "engine/core/result.hpp"

namespace arcade::connect::solver {

/// A game of four in a row that nobody has won. Columns count from 0.
class Position {
public:
    /// The empty standard board.
    Position() = default;

    /// The position after these moves. Refuses a board that does not fit, an unknown or full
    /// column, and a move that wins.
    [[nodiscard]] static Result<Position> from(Size size, std::span<const int> columns = {});

    [[nodiscard]] Size size() const { return {shape_.rows, shape_.columns}; }
    [[nodiscard]] int moves_played() const { return count_of(filled_); }
    [[nodiscard]] bool is_full() const { return filled_ == shape_.board; }

    /// Whether the column exists and has room.
    [[nodiscard]] bool can_play(int column) const { return landing(column) != 0; }
    /// Whether the side to move completes four by playing there.
    [[nodiscard]] bool wins_at_once(int column) const;
    [[nodiscard]] bool can_win_at_once() const;
    [[nodiscard]] bool has_safe_move() const;
    /// Whether the column can be played without letting the opponent win with the next move.
    [[nodiscard]] bool is_safe(int column) const;

    /// Needs can_play(column) and not wins_at_once(column).
    void play(int column);
    [[nodiscard]] Position after(int column) const;

    /// Equal for a position and its mirror image, and for no two others of one size.
    [[nodiscard]] WideCells key() const;

    [[nodiscard]] const Shape<WideCells>& shape() const { return shape_; }
    /// The pieces of the side to move.
    [[nodiscard]] WideCells own() const { return own_; }
    [[nodiscard]] WideCells filled() const { return filled_; }

private:
    explicit Position(Size size) : shape_(size) {}

    [[nodiscard]] WideCells landing(int column) const;

    Shape<WideCells> shape_{Size{}};
    WideCells own_ = 0;
    WideCells filled_ = 0;
};

}  // namespace arcade::connect::solver
