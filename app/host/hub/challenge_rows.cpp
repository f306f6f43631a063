#include "app/host/hub/challenge_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/host/hub/room_rows.hpp"
#include "app/store/json.hpp"
#include "app/store/query.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::hosted::challenge_rows {
namespace {

using store::Query;

template <class... Values>
std::vector<Challenge> select(store::Database& database, std::string_view which,
                              const Values&... values) {
    Query row(database,
              "SELECT *, challenger IN (SELECT player FROM presence) AS here "
              "FROM challenges WHERE " +
                  std::string(which),
              values...);
    std::vector<Challenge> found;
    while (row.next()) {
        const auto match = row.number<GameId>("game");
        if (auto terms =
                Terms::decode(row.text("kind"), store::fields_from_json(row.text("terms")))) {
            found.push_back({row.number<ChallengeId>("id"), row.text("challenger"),
                             row.text("opponent"), *std::move(terms),
                             row.number<bool>("challenger_opens"), row.number<bool>("here"),
                             match == no_room ? std::nullopt : std::optional(match)});
        }
    }
    return found;
}

/// Those to that very player come before those to anyone.
std::vector<Challenge> between(Transaction& change, const std::string& from,
                               const std::string& to) {
    return select(change.database,
                  "game = 0 AND challenger = ? AND opponent IN (?, '') "
                  "ORDER BY opponent = ''",
                  from, to);
}

void tell_both(Transaction& change, const Challenge& challenge) {
    change.tell_player(challenge.challenger);
    challenge.opponent.empty() ? change.tell_lobby() : change.tell_player(challenge.opponent);
}

Result<Challenge> accepted(Transaction& change, Challenge theirs, const std::string& player) {
    return accept(change, theirs.id, player).map([&](GameId match) {
        theirs.match = match;
        return theirs;
    });
}

Status check_room_for(Transaction& change, const Challenge& challenge) {
    const auto others = select(change.database, "game = 0 AND challenger = ? AND opponent <> ?",
                               challenge.challenger, challenge.opponent);
    if (std::ssize(others) >= limits::challenges) {
        return Error{fmt::format("You have {} open challenges, which is the most. Withdraw one.",
                                 limits::challenges)};
    }
    return room_rows::check_limits(change.database, challenge.challenger);
}

}  // namespace

std::vector<Challenge> open_to(store::Database& database, const std::string& player) {
    constexpr int most = 50;
    return select(database,
                  "game = 0 AND (challenger = ?1 OR opponent IN (?1, '')) "
                  "ORDER BY challenger <> ?1, opponent = '', NOT here, id LIMIT ?2",
                  player, most);
}

std::optional<Challenge> find(store::Database& database, ChallengeId id) {
    std::vector<Challenge> found = select(database, "id = ?", id);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Result<Challenge> add(Transaction& change, Challenge challenge) {
    for (const Challenge& theirs : between(change, challenge.opponent, challenge.challenger)) {
        if (theirs.terms == challenge.terms &&
            theirs.challenger_opens != challenge.challenger_opens) {
            return accepted(change, theirs, challenge.challenger);
        }
    }
    if (const Status allowed = check_room_for(change, challenge); !allowed) {
        return allowed.error();
    }
    Query(change.database,
          "DELETE FROM challenges WHERE challenger = ? AND "
          "iif(game = 0, opponent = ?, game NOT IN (SELECT game FROM rooms))",
          challenge.challenger, challenge.opponent)
        .run();
    Query(change.database, "INSERT INTO challenges VALUES (NULL, ?, ?, ?, ?, ?, ?, 0)",
          challenge.challenger, challenge.opponent, challenge.terms.kind,
          store::to_json(challenge.terms.encode()), challenge.challenger_opens, challenge.lapses())
        .run();
    challenge.id = ChallengeId{change.database.getLastInsertRowid()};
    tell_both(change, challenge);
    return challenge;
}

Result<Challenge> play_with(Transaction& change, Challenge challenge) {
    for (const RoomListing& room : room_rows::of_player(change.database, challenge.challenger)) {
        if (!room.is_table() && std::ranges::count(room.players, challenge.opponent) > 0) {
            challenge.match = room.id;
            return challenge;
        }
    }
    const std::vector<Challenge> theirs = between(change, challenge.opponent, challenge.challenger);
    if (!theirs.empty()) {
        return accepted(change, theirs.front(), challenge.challenger);
    }
    const std::vector<Challenge> own = between(change, challenge.challenger, challenge.opponent);
    if (!own.empty() && !own.front().opponent.empty()) {
        return own.front();
    }
    return add(change, std::move(challenge));
}

Result<GameId> accept(Transaction& change, ChallengeId id, const std::string& player) {
    const std::vector<Challenge> found =
        select(change.database,
               "id = ?1 AND game = 0 AND challenger <> ?2 AND opponent IN (?2, '')", id, player);
    if (found.empty()) {
        return Error{"That challenge is no longer open."};
    }
    const Challenge& challenge = found.front();
    Pairing pairing{challenge.terms, {challenge.challenger, player}, change.now};
    if (!challenge.challenger_opens) {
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
    const std::vector<Challenge> found =
        select(change.database, "id = ? AND game = 0 AND ? IN (challenger, opponent)", id, player);
    if (found.empty()) {
        return Error{"That challenge is no longer open."};
    }
    Query(change.database, "DELETE FROM challenges WHERE id = ?", id).run();
    tell_both(change, found.front());
    return {};
}

void readdress(Transaction& change, const FindPlayer& find_player) {
    for (Challenge& challenge :
         select(change.database,
                "game = 0 AND opponent <> '' AND opponent NOT IN (SELECT player FROM accounts)")) {
        const Result<std::string> owner = find_player(challenge.opponent);
        if (owner && *owner != challenge.opponent) {
            challenge.opponent = *owner;
            Query(change.database, "UPDATE challenges SET opponent = ? WHERE id = ?", *owner,
                  challenge.id)
                .run();
            tell_both(change, challenge);
        }
    }
}

void remove_stale(Transaction& change) {
    for (const Challenge& challenge : select(change.database, "needs_challenger AND NOT here")) {
        Query(change.database, "DELETE FROM challenges WHERE id = ?", challenge.id).run();
        tell_both(change, challenge);
    }
}

}  // namespace arcade::hosted::challenge_rows
