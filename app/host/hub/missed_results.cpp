#include "app/host/hub/missed_results.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/host/hub/presence_rows.hpp"
#include "app/host/hub/tournament_match.hpp"
#include "app/store/game_rows.hpp"
#include "app/store/query.hpp"

namespace arcade::hosted::missed_results {
namespace {

using store::Query;

std::string preference_for(GameId match) {
    return fmt::format("missed-result/{}", fmt::underlying(match));
}

/// The row is the opponent's seat.
MissedResult::Outcome outcome_against(store::Database& database, const Query& row) {
    using enum MissedResult::Outcome;
    if (row.number("wins") != row.number("losses")) {
        return row.number("wins") > 0 ? lost : won;
    }
    if (!row.number<bool>("finished")) {
        return given_a_deadline;
    }
    if (row.number("draws") > 0) {
        return tied;
    }
    const std::string absentee = tournament_match::absentee(database, row.number<GameId>("id"));
    if (absentee.empty()) {
        return aborted;
    }
    return absentee == row.text("opponent") ? opponent_absent : absent;
}

}  // namespace

void add(Transaction& change, GameId match, const Pairing& pairing) {
    const std::vector<Guest> present = presence_rows::in_room(change.database, match);
    for (const std::string& player : pairing.players) {
        if (std::ranges::count(present, player, &Guest::name) == 0) {
            store::GameRows(change.database).put(player, preference_for(match), {});
        }
    }
}

void remove(Transaction& change, GameId match, const std::string& player) {
    Query(change.database, "DELETE FROM preferences WHERE player = ? AND name = ?", player,
          preference_for(match))
        .run();
    change.tell_player(player);
}

bool contains(store::Database& database, GameId match, const std::string& player) {
    return Query(database, "SELECT 1 FROM preferences WHERE player = ? AND name = ?", player,
                 preference_for(match))
        .next();
}

std::vector<MissedResult> of_player(store::Database& database, const std::string& player) {
    return Query(database,
                 "SELECT id, kind, theirs.player AS opponent, finished, wins, losses, draws "
                 "FROM preferences CROSS JOIN games ON id = substr(name, instr(name, '/') + 1) "
                 "CROSS JOIN seats AS theirs ON game = id AND theirs.player <> ?1 "
                 "WHERE preferences.player = ?1 AND name GLOB 'missed-result/*' "
                 "ORDER BY id DESC LIMIT 10",
                 player)
        .rows([&](const Query& row) {
            return MissedResult{row.number<GameId>("id"), row.text("kind"), row.text("opponent"),
                                outcome_against(database, row)};
        });
}

}  // namespace arcade::hosted::missed_results
