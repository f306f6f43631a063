#pragma once

#include <optional>
#include <string>

#include "engine/connect/opening/repertoire.hpp"
#include "engine/core/random.hpp"

namespace arcade::connect {

/// How O wins from where a line of the repertoire ends: by a short forced win, or by following up
/// until there is one.
class LineEnding {
public:
    /// Without a plan, O is to move and has a short win.
    explicit LineEnding(std::optional<FollowUpPlan> plan = std::nullopt) : plan_(plan) {}

    /// Nothing once O has begun a short win.
    [[nodiscard]] const std::optional<FollowUpPlan>& plan() const { return plan_; }

    /// What O may play after X's move `last`.
    [[nodiscard]] Cells right_moves(StandardPosition position, Cells last) const;
    /// One of them: the plan's, or else the quickest.
    [[nodiscard]] Cells hint(StandardPosition position, Cells last) const;
    /// Why any other is wrong, in a sentence.
    [[nodiscard]] std::string correction(StandardPosition position, Cells last) const;
    /// Takes in one of them, before it is made.
    void play(StandardPosition position, Cells last, Cells move);

private:
    [[nodiscard]] Cells planned(StandardPosition position, Cells last) const;

    std::optional<FollowUpPlan> plan_;
    int moves_left_ = short_win;
};

/// The fewest moves in which the side to move can force a win, if that is a short one.
[[nodiscard]] std::optional<int> short_win_length(StandardPosition position);

/// For X, on a board that is not full: any move that puts a short win off as long as can be.
[[nodiscard]] Cells stubborn_reply(StandardPosition position, Random& random);

/// "Follow up: play on top of each disc of X's.", and what to do with any spare cells.
[[nodiscard]] std::string plan_in_words(const FollowUpPlan& plan);

}  // namespace arcade::connect
