#include "engine/connect/opening/line_ending.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

std::string name_of_first(Cells cells) {
    return cell_name(cells_in(cells).front(), Shape{});
}

}  // namespace

/// A plan is proved only for a player who does not pass over a win in two.
Cells LineEnding::planned(StandardPosition position, Cells last) const {
    return plan_ && wins_within(position, 2) == 0 ? plan_->answers(position, last) : 0;
}

Cells LineEnding::right_moves(StandardPosition position, Cells last) const {
    return planned(position, last) | wins_within(position, moves_left_);
}

Cells LineEnding::hint(StandardPosition position, Cells last) const {
    const Cells answers = planned(position, last);
    return solver::first_of(
        answers != 0 ? answers : wins_within(position, short_win_length(position).value()));
}

std::string LineEnding::correction(StandardPosition position, Cells last) const {
    const Cells answers = planned(position, last);
    const std::string cell = name_of_first(hint(position, last));
    if (answers == 0) {
        return fmt::format("You have a win in {}, on {}.", short_win_length(position).value(),
                           cell);
    }
    if (answers == last << 1U) {
        return fmt::format("Play on top of X's disc, on {}.", cell);
    }
    if ((answers & position.after(0).threats()) != 0) {
        return fmt::format("X threatens to win, so block {}.", cell);
    }
    return (answers & plan_.value().cells()) != 0
               ? fmt::format("Take the open cell of yours that is nearest the middle, {}.", cell)
               : fmt::format("No cell of yours is safe to take, so wait near the middle, on {}.",
                             cell);
}

void LineEnding::play(StandardPosition position, Cells last, Cells move) {
    if ((planned(position, last) & move) == 0) {
        plan_.reset();
        --moves_left_;
    }
}

std::optional<int> short_win_length(StandardPosition position) {
    for (int moves = 1; moves <= short_win; ++moves) {
        if (wins_within(position, moves) != 0) {
            return moves;
        }
    }
    return std::nullopt;
}

Cells stubborn_reply(StandardPosition position, Random& random) {
    std::vector<Cells> replies;
    for (const Cell cell : cells_in(position.playable())) {
        replies.push_back(position.landing(cell.column));
    }
    random.shuffle(std::span(replies));
    // When every move loses at once, a block is still the natural one.
    const Cells blocks = position.after(0).threats();
    return std::ranges::max(replies, {}, [&](Cells reply) {
        return std::pair(short_win_length(position.after(reply)).value_or(short_win + 1),
                         (reply & blocks) != 0);
    });
}

std::string plan_in_words(const FollowUpPlan& plan) {
    std::string text = "Follow up: play on top of each disc of X's.";
    const std::vector<Cell> spare = cells_in(plan.spare());
    if (spare.empty()) {
        return text;
    }
    return fmt::format(spare.size() == 1
                           ? fmt::runtime("{} When you cannot, take your spare cell, {}.")
                           : fmt::runtime("{} But {} are spare: when X takes one, take the other."),
                       text, cell_names(spare, Shape{}, " and "));
}

}  // namespace arcade::connect
