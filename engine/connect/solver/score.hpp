#pragma once

#include "engine/connect/solver/position.hpp"

// A score is for the side to move: 0 for a draw, and otherwise half the cells, rounded up, plus 1,
// minus the pieces that the winner has played at the end. It is negative for a loss.

namespace arcade::connect::solver {

/// Who wins: 1, 0 or -1.
[[nodiscard]] constexpr int sign_of(int score) {
    return score < 0 ? -1 : static_cast<int>(score > 0);
}

/// The score when the side to move wins with its `moves`th move from here; 1 is at once.
/// It is 0 if the board fills before that.
[[nodiscard]] inline int score_of_win_in(const Position& position, int moves) {
    return position.shape().win_on(position.moves_played() + 2 * moves - 1);
}

/// The score when the opponent wins with its `moves`th move from here.
[[nodiscard]] inline int score_of_loss_in(const Position& position, int moves) {
    return -position.shape().win_on(position.moves_played() + 2 * moves);
}

/// How many more moves the winner makes, the winning one included: the N of "win in N" and
/// "lose in N". It is 0 for a draw.
[[nodiscard]] inline int winners_moves(const Position& position, int score) {
    if (score == 0) {
        return 0;
    }
    return 1 + (score > 0 ? score_of_win_in(position, 1) - score
                          : score - score_of_loss_in(position, 1));
}

}  // namespace arcade::connect::solver
