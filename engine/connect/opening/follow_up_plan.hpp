#pragma once

#include "engine/connect/opening/standard_position.hpp"

namespace arcade::connect {

/// How the opener finishes a game without looking ahead: every second cell of each column is
/// theirs, and they answer each move by taking one.
class FollowUpPlan {
public:
    /// X is to move. In each column O's cells begin just above the lowest empty one, except that
    /// they begin with any of those that is `spare`.
    FollowUpPlan(StandardPosition start, Cells spare);

    [[nodiscard]] Cells spare() const { return spare_; }
    /// O's cells, filled or not.
    [[nodiscard]] Cells cells() const { return cells_; }

    /// What O plays after X's move `last`, given no win in one or two. Of several, any will do.
    /// There is none if every move lets X win.
    [[nodiscard]] Cells answers(StandardPosition position, Cells last) const;

private:
    Cells spare_;
    Cells cells_;
};

}  // namespace arcade::connect
