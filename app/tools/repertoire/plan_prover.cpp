#include "app/tools/repertoire/plan_prover.hpp"

namespace arcade::connect {
namespace {

using solver::first_of;
using solver::without_first;

/// Most plans fail, and soonest to the move that makes most threats on X's own cells.
Cells most_dangerous(StandardPosition position, Cells moves, const FollowUpPlan& plan) {
    Cells best = 0;
    int most = -1;
    for (; moves != 0; moves = without_first(moves)) {
        const Cells threats =
            StandardPosition{position.own | first_of(moves), position.filled}.threats();
        if (const int count = solver::count_of(threats & ~plan.cells()); count > most) {
            most = count;
            best = first_of(moves);
        }
    }
    return best;
}

}  // namespace

bool PlanProver::wins(StandardPosition start, const FollowUpPlan& plan) {
    ++attempt_;
    return wins_against_all(start, plan);
}

bool PlanProver::wins_against_all(StandardPosition position, const FollowUpPlan& plan) {
    const Cells code = position.own + position.filled;
    Proved& slot = table_[code * 0x9e37'79b9'7f4a'7c15 >> (64 - table_bits)];
    if (slot.position == code && slot.attempt == attempt_) {
        return slot.wins;
    }
    bool wins = true;
    for (Cells rest = position.safe_moves(); rest != 0 && wins;) {
        const Cells move = most_dangerous(position, rest, plan);
        rest ^= move;
        wins = wins_by_answering(position.after(move), move, plan);
    }
    slot = {code, attempt_, wins};
    return wins;
}

bool PlanProver::wins_by_answering(StandardPosition position, Cells last,
                                   const FollowUpPlan& plan) {
    Cells answers = plan.answers(position, last);
    bool wins = answers != 0;
    for (; answers != 0 && wins; answers = without_first(answers)) {
        wins = wins_against_all(position.after(first_of(answers)), plan);
    }
    // A player looks for this first. Here it is cheaper to look last, and comes to the same.
    return wins || wins_within(position, 2) != 0;
}

std::vector<Cells> choices_of(Cells cells, int count) {
    if (count == 0) {
        return {0};
    }
    std::vector<Cells> choices;
    for (; cells != 0; cells = without_first(cells)) {
        for (const Cells others : choices_of(without_first(cells), count - 1)) {
            choices.push_back(first_of(cells) | others);
        }
    }
    return choices;
}

}  // namespace arcade::connect
