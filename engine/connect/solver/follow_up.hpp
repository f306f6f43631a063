#pragma once

#include "engine/connect/solver/threats.hpp"

// The player who has just moved, the follower, can answer every move of the other, the leader, by
// playing on top of it. That settles who gets each empty cell, so where the leader's share holds
// no four the follower cannot lose, and no search is needed. In Victor Allis's terms this is
// claimeven, with baseinverse for columns that have an odd number of empty cells, aftereven, and
// the odd threat.

namespace arcade::connect::solver {

/// What each player holds once the follower has answered every move.
template <class Set>
struct Shares {
    Set follower;
    Set leader;
    Set threats;    ///< In each column, the lowest threat that the follower will get to play.
    Set stackable;  ///< The leader's cells that count towards an upright four.
};

template <class Set>
ARCADE_INLINE Shares<Set> share_out(const auto& shape, Set follower, Set filled, Set threats,
                                    bool odd_empties) {
    const Set playable = playable_cells(shape, filled);
    Set answers = Set{} | shape.top_parity;
    Set planned = ~Set{};
    if (odd_empties) {
        // One cell is left without an answer. That does no harm if it is the top of a column which
        // a threat keeps the leader from filling; there the follower takes the other rows.
        const Set stoppers = threats & ~playable & ~shape.top_parity;
        answers = answers ^ whole_columns(shape, first_of(stoppers));
        // Without such a threat the follower can count on nothing but blocking upright fours.
        planned = ~if_none(stoppers, planned);
        answers = answers & planned;
    }
    // A playable cell cannot be an answer from above. There is an even number of them among the
    // answers, so the follower meets one with another, and the leader may get any.
    answers = answers & ~(filled | playable);
    const Set reached = up_to_lowest(shape, threats & answers);
    const Set leader = ~(follower | answers) & reached & shape.board;
    return {.follower = follower | answers,
            .leader = leader,
            .threats = threats & answers & reached,
            .stackable = leader & planned};
}

/// The leader's fours along one direction, but for those that lie above a four of the follower's,
/// which is complete first.
template <class Set>
ARCADE_INLINE Set leaders_lines_along(const auto& shape, const Shares<Set>& shares, int step) {
    return line_starts(shares.leader, step) &
           up_to_lowest(shape, line_starts(shares.follower, step));
}

/// Empty where following up cannot lose.
template <class Set>
ARCADE_INLINE Set dangers(const auto& shape, const Shares<Set>& shares) {
    return line_starts(shares.stackable, 1) |
           leaders_lines_along(shape, shares, step_across(shape, -1)) |
           leaders_lines_along(shape, shares, step_across(shape, 0)) |
           leaders_lines_along(shape, shares, step_across(shape, 1));
}

template <class Set>
ARCADE_INLINE bool has_line_across(const Shape<Set>& shape, Set set) {
    return (line_starts(set, step_across(shape, -1)) | line_starts(set, step_across(shape, 0)) |
            line_starts(set, step_across(shape, 1))) != 0;
}

/// The least that the follower scores where there are no dangers.
template <class Set>
ARCADE_INLINE int followers_score(const Shape<Set>& shape, const Shares<Set>& shares, Set filled) {
    if (!has_line_across(shape, shares.follower)) {
        return 0;
    }
    // The leader can put the end off, but not fill the cells above a threat. Of all threats but
    // the one that wins, the cell itself and the one below stay empty too.
    int left_empty = count_of(shape.board & ~up_to_lowest(shape, shares.threats)) +
                     2 * count_of(without_first(shares.threats));
    // Likewise the cells above the last one of any other four.
    for (; left_empty + 1 < shape.rows; ++left_empty) {
        const Set low_rows = (shape.spare >> (left_empty + 1)) - shape.bottom;
        if (!has_line_across(shape, shares.follower & (filled | low_rows))) {
            break;
        }
    }
    return shape.win_on(shape.cells - left_empty);
}

}  // namespace arcade::connect::solver
