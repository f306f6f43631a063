#include "app/host/hub/tournament_match.hpp"

#include <algorithm>

#include "app/host/hub/room_rows.hpp"
#include "app/store/query.hpp"
#include "engine/connect/hosted/match.hpp"

namespace arcade::hosted::tournament_match {
namespace {

using connect::Match;
using Cause = connect::MatchResult::Cause;
using store::Query;
using tournament::Act;
using tournament::Outcome;

/// Without a clock, a match has no deadline of its own for a first move.
constexpr Millis first_move_without_a_clock = 5 * minute;

/// One game's verdict, as events.
struct Verdict {
    const tournament::Tournament& tournament;
    const tournament::Game& game;
    std::vector<tournament::Event>& events;

    void lose(Act act, const std::string& loser) const {
        const bool is_opener = loser == tournament.name(game.players[0]);
        events.push_back({.act = act,
                          .game = game.number,
                          .outcome = is_opener ? Outcome::second_wins : Outcome::opener_wins});
    }

    void pass_over(const std::string& name) const {
        if (tournament.entrant(name)->is_here()) {
            events.push_back({Act::miss, name});
        }
    }

    /// An opponent who is not connected either would only hold up the next.
    void no_show(store::Database& database, const Match& match) const {
        const std::string& absent = match.name(match.board().to_move());
        const std::string& opponent = match.name(other(match.board().to_move()));
        lose(Act::forfeit, absent);
        const bool both =
            tournament.options().is_live() && match.board().move_count() == 0 &&
            !Query(database, "SELECT 1 FROM presence WHERE player = ?", opponent).next();
        if (both) {
            events.back().outcome = Outcome::both_lose;
            pass_over(opponent);
        }
        pass_over(absent);
    }

    void of_finished(store::Database& database, const Match& match, const Record& record) const {
        const auto [cause, winner] = match.result().value();
        if (cause == Cause::no_first_move) {
            no_show(database, match);
        } else if (cause == Cause::abort) {
            const Seat aborter = Match::decode_move(record.moves.back())->seat;
            lose(Act::forfeit, match.name(match.side_at(aborter).value()));
        } else if (cause == Cause::ban) {
            events.push_back({.act = Act::replay, .game = game.number});
        } else if (winner) {
            lose(Act::result, match.name(other(*winner)));
        } else {
            events.push_back({.act = Act::result, .game = game.number, .outcome = Outcome::tie});
        }
    }
};

}  // namespace

GameId begin(Transaction& change, const tournament::Options& options,
             const tournament::Event& pair) {
    return room_rows::add_match(
        change,
        {options.terms, {pair.player, pair.other}, change.now, options.title, options.slow});
}

bool has_rating_at_stake(store::Database& database, GameId match) {
    const Result<Match> found = replay<Match>(room_rows::record(database, match));
    return found && found->terms().rated && !found->result() && !found->can_abort();
}

std::string absentee(store::Database& database, GameId match) {
    const Result<Match> found = replay<Match>(room_rows::record(database, match));
    const bool is_no_show = found && found->is_in_tournament() && found->result() &&
                            found->result()->cause == Cause::no_first_move;
    return is_no_show ? found->name(found->board().to_move()) : "";
}

void examine(store::Database& database, const tournament::Tournament& tournament,
             const tournament::Game& game, Millis now, Findings& findings) {
    Query room(database, "SELECT moved, deadline FROM rooms WHERE game = ?", game.match);
    const bool is_open = room.next();
    const auto* const leaver = std::ranges::find_if(
        game.players, [&](int player) { return tournament.entrants()[player].is_out(); });
    if (is_open && leaver == game.players.end() && !room.text("deadline").empty()) {
        return;
    }
    const Record record = room_rows::record(database, game.match);
    const Result<Match> match = replay<Match>(record);
    const Verdict verdict{tournament, game, findings.events};
    if (match && match->result()) {
        verdict.of_finished(database, *match, record);
    } else if (!match || !is_open) {
        // The file was damaged.
        findings.events.push_back({.act = Act::replay, .game = game.number});
    } else if (match->can_abort() && leaver != game.players.end()) {
        verdict.lose(Act::forfeit, tournament.name(*leaver));
    } else if (match->can_abort()) {
        const Millis due = room.number("moved") + first_move_without_a_clock;
        if (now >= due) {
            verdict.no_show(database, *match);
        } else {
            findings.look_again = std::min(findings.look_again.value_or(due), due);
        }
    }
}

}  // namespace arcade::hosted::tournament_match
