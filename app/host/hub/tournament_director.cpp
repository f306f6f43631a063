#include "app/host/hub/tournament_director.hpp"

#include <algorithm>

#include "app/host/hub/referee.hpp"
#include "app/host/hub/tournament_match.hpp"
#include "app/store/query.hpp"
#include "engine/hosted/tournament/pairing.hpp"

namespace arcade::hosted {
namespace {

using tournament::Act;
using tournament::Tournament;
using tournament_match::Findings;

/// Bans, or else what has become of the games in play.
Findings findings_in(store::Database& database, const Tournament& tournament, Millis now) {
    Findings findings;
    for (store::Query row(database, "SELECT player FROM accounts WHERE banned"); row.next();) {
        const tournament::Entrant* banned = tournament.entrant(row.text("player"));
        if (banned != nullptr && banned->attendance != tournament::Attendance::withdrawn) {
            findings.events.push_back({Act::withdraw, banned->name});
        }
    }
    if (findings.events.empty()) {
        for (const tournament::Game& game : tournament.games_in_play()) {
            tournament_match::examine(database, tournament, game, now, findings);
        }
    }
    return findings;
}

}  // namespace

std::optional<Millis> TournamentDirector::run() {
    const SharedFile& file = hub_.shared_file();
    const std::vector<tournament_rows::Id> ids = file.read(tournament_rows::unfinished);
    reader_.forget_all_but(ids);
    std::optional<Millis> wait;
    Progress progress;
    for (const tournament_rows::Id id : ids) {
        for (bool written = true; written;) {
            const tournament_rows::Entry entry =
                file.read(std::bind_front(&tournament_rows::Reader::read, &reader_), id);
            progress[id] = entry.last_event;
            if (!entry.tournament || entry.tournament->is_over()) {
                break;
            }
            const Millis now = hub_.now();
            auto [events, look_again] = file.read(findings_in, *entry.tournament, now);
            if (look_again) {
                wait = std::min(wait.value_or(end_of_time), *look_again - now);
            }
            written =
                write(entry, events.empty() ? next_events(*entry.tournament) : std::move(events));
        }
    }
    // Only an event makes a match stop counting, and looking for one means reading every room.
    if (progress != free_of_strays_at_) {
        free_of_strays_at_ =
            stop_matches_that_do_not_count() ? std::optional(std::move(progress)) : std::nullopt;
    }
    return wait;
}

bool TournamentDirector::write(const tournament_rows::Entry& entry,
                               std::vector<tournament::Event> events) {
    if (events.empty()) {
        return false;
    }
    // Only the numbers of the matches are lacking, and nothing depends on those.
    Tournament after = *entry.tournament;
    if (!std::ranges::all_of(events, [&](const auto& event) { return !!after.apply(event); })) {
        return false;
    }
    bool is_current = false;
    const Status written = hub_.shared_file().write([&](Transaction& change) {
        // A guest who has got in first has also woken the host for another round.
        is_current = tournament_rows::is_current(change.database, entry);
        if (!is_current) {
            return;
        }
        for (tournament::Event& event : events) {
            if (event.act == Act::pair && event.outcome == tournament::Outcome::playing) {
                event.match = tournament_match::begin(change, after.options(), event);
            }
        }
        tournament_rows::append(change, entry, events, after);
    });
    return written && is_current;
}

bool TournamentDirector::stop_matches_that_do_not_count() {
    const auto find_strays = [this](store::Database& database) {
        std::map<std::string, tournament::Snapshot> by_title;
        std::vector<RoomListing> strays;
        store::Query row(database,
                         "SELECT id, kind, options ->> 'tournament' AS title, "
                         "options ->> 'opener' AS opener FROM rooms CROSS JOIN games ON id = game "
                         "WHERE iif(json_valid(options), title NOTNULL, 0)");
        while (row.next()) {
            const auto [known, is_new] = by_title.try_emplace(row.text("title"));
            if (const auto id =
                    is_new ? tournament_rows::find(database, known->first) : std::nullopt) {
                known->second = reader_.read(database, *id).tournament;
            }
            const tournament::Game* game =
                known->second ? known->second->game_in_play_of(row.text("opener")) : nullptr;
            if (game == nullptr || game->match != row.number<GameId>("id")) {
                strays.push_back({row.number<GameId>("id"), row.text("kind")});
            }
        }
        return std::optional(strays);
    };
    const std::optional<std::vector<RoomListing>> strays = hub_.shared_file().read(find_strays);
    for (const RoomListing& room : strays.value_or(std::vector<RoomListing>{})) {
        // It is refused if the match has just ended, and otherwise is tried again next round.
        static_cast<void>(play_as_host(hub_, room, Interruption::ban));
    }
    return strays && strays->empty();
}

}  // namespace arcade::hosted
