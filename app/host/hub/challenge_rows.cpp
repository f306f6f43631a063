#include "app/host/hub/challenge_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/host/hub/head_to_head.hpp"
#include "app/host/hub/room_rows.hpp"
#include "app/store/json.hpp"
#include "app/store/query.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::hosted::challenge_rows {
namespace {

using store::Query;

/// An aborted match does not take a turn, so aborting is no way to open more often.
Opener opener_by_turns(store::Database& database, const std::string& challenger,
                       const std::string& opponent, Opener lot) {
    const std::optional<Seat> last = head_to_head::last_seat(database, challenger, opponent);
    if (!last) {
        return lot;
    }
    return last == Seat{0} ? Opener::opponent : Opener::challenger;
}

/// Who opens is as it would be if `viewer` accepted.
template <class... Values>
std::vector<Challenge> select(store::Database& database, const std::string& viewer,
                              std::string_view which, const Values&... values) {
    Query row(database,
              "SELECT *, challenger IN (SELECT player FROM presence) AS here "
              "FROM challenges WHERE " +
                  std::string(which),
              values...);
    std::vector<Challenge> found;
    while (row.next()) {
        const auto match = row.number<GameId>("game");
        auto terms = Terms::decode(row.text("kind"), store::fields_from_json(row.text("terms")));
        if (!terms) {
            continue;
        }
        Challenge challenge{row.number<ChallengeId>("id"),
                            row.text("challenger"),
                            row.text("opponent"),
                            *std::move(terms),
                            row.number<Opener>("opener"),
                            row.number<bool>("here"),
                            match == no_room ? std::nullopt : std::optional(match)};
        const std::string& other = challenge.opponent.empty() ? viewer : challenge.opponent;
        if (challenge.opener == Opener::by_turns && !other.empty() &&
            other != challenge.challenger) {
            challenge.opener =
                opener_by_turns(database, challenge.challenger, other, row.number<Opener>("lot"));
        }
        found.push_back(std::move(challenge));
    }
    return found;
}

/// Whether it can be accepted in place of the proposal. One that was made to this very player
/// always can, since two challenges that cross are one match.
bool suits(const Challenge& theirs, const Proposal& proposal) {
    const bool is_to_player = !theirs.opponent.empty();
    if (!proposal.opponent.empty() && (theirs.challenger != proposal.opponent || is_to_player)) {
        return theirs.challenger == proposal.opponent;
    }
    // Nobody should be handed a clock of seconds that they did not ask for.
    const TimeControl time = theirs.terms.time;
    const bool is_ordinary = time.kind != TimeControl::Kind::clock || time.allowance >= minute;
    return (proposal.takes_any_terms && is_ordinary) ||
           (theirs.terms == proposal.terms && theirs.opener != proposal.opener);
}

/// `play` is also how a guest comes back after a dropped connection, to whomever it found.
bool returns_to(const RoomListing& room, const Proposal& proposal) {
    const Result<Pairing> pairing = Pairing::decode(room.kind, room.options);
    if (!pairing || proposal.opponent.empty()) {
        return pairing && pairing->terms.time.kind == TimeControl::Kind::clock;
    }
    return std::ranges::count(room.players, proposal.opponent) > 0 &&
           (proposal.takes_any_terms || pairing->terms == proposal.terms);
}

void tell_both(Transaction& change, const Challenge& challenge) {
    change.tell_player(challenge.challenger);
    challenge.opponent.empty() ? change.tell_lobby() : change.tell_player(challenge.opponent);
}

Status check_room_for(Transaction& change, const Challenge& challenge) {
    const auto others = select(change.database, {}, "game = 0 AND challenger = ? AND opponent <> ?",
                               challenge.challenger, challenge.opponent);
    if (std::ssize(others) >= limits::challenges) {
        return Error{fmt::format("You have {} open challenges, which is the most. Withdraw one.",
                                 limits::challenges)};
    }
    return room_rows::check_limits(change.database, challenge.challenger);
}

void remove_all(Transaction& change, const std::vector<Challenge>& challenges) {
    for (const Challenge& challenge : challenges) {
        Query(change.database, "DELETE FROM challenges WHERE id = ?", challenge.id).run();
        tell_both(change, challenge);
    }
}

}  // namespace

std::vector<Challenge> open_to(store::Database& database, const std::string& player) {
    constexpr int most = 50;
    return select(database, player,
                  "(game = 0 AND challenger = ?1 OR game = 0 AND opponent IN (?1, '')) "
                  "ORDER BY challenger <> ?1, opponent = '', NOT here, id LIMIT ?2",
                  player, most);
}

std::optional<Challenge> find(store::Database& database, ChallengeId id) {
    std::vector<Challenge> found = select(database, {}, "id = ?", id);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Result<Challenge> add(Transaction& change, const std::string& player, const Proposal& proposal) {
    for (Challenge& theirs :
         select(change.database, player,
                "game = 0 AND challenger <> ?1 AND opponent IN (?1, '') AND ?2 IN ('', challenger) "
                "ORDER BY NOT here, opponent = '', id",
                player, proposal.opponent)) {
        if (!suits(theirs, proposal)) {
            continue;
        }
        if (theirs.terms.rated && !proposal.terms.rated) {
            return Error{
                fmt::format("{} has already challenged you, to a match that is {}. Accept or "
                            "decline that first.",
                            theirs.challenger, theirs.terms.description())};
        }
        return accept(change, theirs.id, player).map([&](GameId match) {
            theirs.match = match;
            return theirs;
        });
    }
    const Challenge challenge{{}, player, proposal.opponent, proposal.terms};
    if (const Status allowed = check_room_for(change, challenge); !allowed) {
        return allowed.error();
    }
    Query(change.database,
          "DELETE FROM challenges WHERE challenger = ? AND "
          "iif(game = 0, opponent = ?, game NOT IN (SELECT game FROM rooms))",
          challenge.challenger, challenge.opponent)
        .run();
    Query(change.database,
          "INSERT INTO challenges VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, random() & 1)",
          challenge.challenger, challenge.opponent, challenge.terms.kind,
          store::to_json(challenge.terms.encode()), proposal.opener, challenge.lapses())
        .run();
    const ChallengeId id{change.database.getLastInsertRowid()};
    tell_both(change, challenge);
    return find(change.database, id).value();
}

Result<Challenge> play_with(Transaction& change, const std::string& player,
                            const Proposal& proposal) {
    for (const RoomListing& room : room_rows::of_player(change.database, player)) {
        if (returns_to(room, proposal)) {
            return Challenge{.challenger = player, .terms = proposal.terms, .match = room.id};
        }
    }
    const std::vector<Challenge> own = select(
        change.database, {}, "game = 0 AND challenger = ? AND opponent = ? AND opponent <> ''",
        player, proposal.opponent);
    return proposal.takes_any_terms && !own.empty() ? own.front() : add(change, player, proposal);
}

Result<GameId> accept(Transaction& change, ChallengeId id, const std::string& player) {
    const std::vector<Challenge> found =
        select(change.database, player,
               "id = ?1 AND game = 0 AND challenger <> ?2 AND opponent IN (?2, '')", id, player);
    if (found.empty()) {
        return Error{"That challenge is no longer open."};
    }
    const Challenge& challenge = found.front();
    Pairing pairing{challenge.terms, {challenge.challenger, player}, change.now};
    if (challenge.opener == Opener::opponent) {
        std::ranges::reverse(pairing.players);
    }
    for (const std::string& name : pairing.players) {
        if (const Status allowed = room_rows::check_limits(change.database, name); !allowed) {
            return allowed.error();
        }
    }
    const GameId match = room_rows::add_match(change, pairing);
    Query(change.database, "UPDATE challenges SET game = ?, needs_challenger = 1 WHERE id = ?",
          match, id)
        .run();
    return match;
}

Status cancel(Transaction& change, ChallengeId id, const std::string& player) {
    const std::vector<Challenge> found = select(
        change.database, {}, "id = ? AND game = 0 AND ? IN (challenger, opponent)", id, player);
    if (found.empty()) {
        return Error{"That challenge is no longer open."};
    }
    remove_all(change, found);
    return {};
}

ChallengeId readdress(Transaction& change, const FindPlayer& find_player, ChallengeId after) {
    for (Challenge& challenge : select(change.database, {},
                                       "id > ? AND +game = 0 AND opponent <> '' AND "
                                       "opponent NOT IN (SELECT player FROM accounts)",
                                       after)) {
        const Result<std::string> owner = find_player(challenge.opponent);
        if (owner && *owner != challenge.opponent) {
            challenge.opponent = *owner;
            Query(change.database, "UPDATE challenges SET opponent = ? WHERE id = ?", *owner,
                  challenge.id)
                .run();
            tell_both(change, challenge);
        }
    }
    Query last(change.database, "SELECT max(id) AS id FROM challenges");
    return last.next() ? last.number<ChallengeId>("id") : after;
}

void remove_lapsed(Transaction& change, const std::string& challenger) {
    remove_all(change, select(change.database, {},
                              "challenger = ? AND needs_challenger AND NOT here", challenger));
}

void remove_stale(Transaction& change) {
    remove_all(change, select(change.database, {},
                              "needs_challenger AND NOT here OR game = 0 AND EXISTS (SELECT 1 FROM "
                              "accounts WHERE banned AND player IN (challenger, opponent))"));
}

}  // namespace arcade::hosted::challenge_rows
