#include "ui/connect/control/solver_gate.hpp"

#include <fmt/format.h>

#include "engine/connect/nearness.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/saved_game.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {
namespace {

/// In discs. Unrelated games often open alike for the first, and seldom for longer than the second.
constexpr int common_opening = 3;
constexpr int longest_coincidence = 7;

/// Whether an answer about `board` would help whoever has that side in `game`.
bool would_help(const Board& board, SolverUse use, const Board& game, Side own_side) {
    const Nearness near = nearness(board, game);
    switch (use) {
        case SolverUse::advice:
            return near != Nearness::unrelated;
        case SolverUse::review:
            for (Board step = board; step.move_count() > common_opening; step.take_back()) {
                if (game.move_count() > common_opening &&
                    nearness(step, game) != Nearness::unrelated) {
                    return true;
                }
            }
            return near != Nearness::unrelated;
        case SolverUse::move_from_given_start:
            return near == Nearness::ahead;
        case SolverUse::move:
            break;
    }
    // On the player's side its moves could be copied across. On the other, it is a rehearsal.
    return near == Nearness::ahead &&
           game.move_count() > (board.to_move() == own_side ? common_opening : longest_coincidence);
}

}  // namespace

std::optional<SolverRefusal> SolverGate::check(const Board& board, SolverUse use) const {
    if (std::optional<SolverRefusal> refusal = check_matches(board, use)) {
        return refusal;
    }
    const auto open = LadderProgress::current(archive_, preferences_).open_game();
    const Result<Game> game = open ? saved_game(archive_, open->id) : Error{};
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
        if (would_help(board, use, match.board, match.own_side)) {
            refusal = {SolverRefusal::Cause::match_of_days,
                       fmt::format("This position is closed until your rated match with {} ends.",
                                   match.opponent)};
        }
    }
    return refusal;
}

}  // namespace arcade::connect
