#include "engine/connect/hosted/match_text.hpp"

#include <fmt/format.h>

#include "engine/connect/game_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

std::string board_name(Shape shape) {
    const bool usual_size = shape.rows == Shape{}.rows && shape.columns == Shape{}.columns;
    return game_name(shape) +
           (usual_size ? "" : fmt::format(" on {}x{}", shape.columns, shape.rows));
}

std::string describe(const MatchMove& move, const Match& after, Reader reader) {
    if (move.kind == MatchMove::Kind::drop) {
        return move_sentence(after.name(after.side_at(move.seat).value()), after.board(), reader);
    }
    if (move.kind == MatchMove::Kind::swap) {
        return swap_sentence(after.name(Side::o));
    }
    if (move.kind == MatchMove::Kind::resume) {
        return clocks_run_again;
    }
    return after.result() || move.kind == MatchMove::Kind::pause
               ? ""
               : after.name(after.side_at(move.seat).value()) + " offers a tie.";
}

std::string verdict(const Match& match, const MatchResult& result) {
    if (result.aborted()) {
        const bool is_forfeit = match.is_in_tournament() && result.cause != MatchResult::Cause::ban;
        return is_forfeit ? "The game is forfeited." : "The match is aborted.";
    }
    return result_sentence(result.winner ? std::optional(match.name(*result.winner))
                                         : std::nullopt);
}

std::string cause_of(const Match& match, const MatchResult& result) {
    switch (result.cause) {
        case MatchResult::Cause::resignation:
            return resignation_sentence(match.name(other(result.winner.value())));
        case MatchResult::Cause::time:
            return time_out_sentence(match.name(other(result.winner.value())));
        case MatchResult::Cause::agreement:
            return "Both agreed.";
        case MatchResult::Cause::absence:
            return match.name(other(result.winner.value())) + " left, and did not come back.";
        case MatchResult::Cause::abort:
            return match.is_in_tournament() ? "Whoever aborts forfeits, with no change of rating."
                                            : "It counts for nothing.";
        case MatchResult::Cause::no_first_move:
            return match.name(match.board().to_move()) +
                   (match.is_in_tournament() ? " made no move, and forfeits."
                                             : " made no move, so it counts for nothing.");
        case MatchResult::Cause::ban:
            return match.is_in_tournament() ? "It was stopped, with no change of rating."
                                            : "A player was banned, so it counts for nothing.";
        case MatchResult::Cause::board:
            break;
    }
    return {};
}

std::string headline(const Match& match, const std::string& player) {
    const Side own = match.name(Side::o) == player ? Side::o : Side::x;
    const std::string& opponent = match.name(other(own));
    const std::optional<MatchResult>& result = match.result();
    if (!result) {
        return (match.board().to_move() == own ? "Your move against " : "Waiting for ") + opponent;
    }
    const char* const swap = match.swapped() ? after_a_swap : "";
    if (!result->winner) {
        return (result->aborted() ? "Aborted with " : "Tied with ") + opponent + swap;
    }
    std::string how = "in " + counted(match.board().move_count(), "move");
    if (result->cause == MatchResult::Cause::absence) {
        how = "by forfeit";
    } else if (result->cause != MatchResult::Cause::board) {
        how = result->cause == MatchResult::Cause::time ? "on time" : "by resignation";
    }
    return fmt::format("{} {} {}{}", result->winner == own ? "Beat" : "Lost to", opponent, how,
                       swap);
}

}  // namespace arcade::connect
