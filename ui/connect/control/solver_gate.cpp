#include "ui/connect/control/solver_gate.hpp"

#include <fmt/format.h>

#include "engine/connect/nearness.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {
namespace {

/// Whether an answer about `board` would help whoever has that side in `game`.
bool would_help(const Board& board, SolverUse use, const Board& game, Side own_side) {
    const Nearness near = nearness(board, game);
    switch (use) {
        case SolverUse::advice:
            return near != Nearness::unrelated;
        case SolverUse::review:
            for (Board step = board; step.move_count() > game.move_count();) {
                step.take_back();
                if (nearness(step, game) == Nearness::ahead) {
                    return true;
                }
            }
            return near != Nearness::unrelated;
        case SolverUse::move_from_given_start:
            return near == Nearness::ahead;
        case SolverUse::move:
            break;
    }
    // Two games may open alike. It is help when the computer's moves could be copied across.
    return near == Nearness::ahead && board.to_move() == own_side;
}

}  // namespace

std::optional<SolverRefusal> SolverGate::check(const Board& board, SolverUse use) const {
    if (std::optional<SolverRefusal> refusal = check_matches(board, use)) {
        return refusal;
    }
    const auto open = LadderProgress::current(archive_, preferences_).open_game();
    const Result<Record> record = open ? archive_.record(open->id) : Error{};
    const Result<Game> game = record ? replay<Game>(*record) : record.error();
    if (!game || !game->at_stake() ||
        !would_help(board, use, game->board(), other(game->options().computer_side))) {
        return std::nullopt;
    }
    return SolverRefusal{SolverRefusal::Cause::open_rated_game,
                         fmt::format("This position is from your open rated game against {}.",
                                     opponent_at(open->opponent).name)};
}

std::optional<SolverRefusal> SolverGate::check_matches(const Board& board, SolverUse use) const {
    if (matches_ == nullptr) {
        return std::nullopt;
    }
    std::optional<SolverRefusal> refusal;
    for (const RatedMatch& match : matches_->unfinished()) {
        if (match.on_clock) {
            return SolverRefusal{
                SolverRefusal::Cause::match_on_clock,
                fmt::format("The solver and the computer are closed during your rated match with "
                            "{}.",
                            match.opponent)};
        }
        // Until both have moved, nothing is at stake.
        if (match.board.move_count() >= 2 && would_help(board, use, match.board, match.own_side)) {
            refusal = {SolverRefusal::Cause::match_of_days,
                       fmt::format("This position is closed until your rated match with {} ends.",
                                   match.opponent)};
        }
    }
    return refusal;
}

}  // namespace arcade::connect
