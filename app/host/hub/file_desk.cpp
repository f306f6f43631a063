#include "app/host/hub/file_desk.hpp"

#include <fmt/format.h>

#include "app/host/hub/rating_rows.hpp"
#include "app/host/hub/room_rows.hpp"
#include "app/host/hub/tournament_match.hpp"
#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

Error no_such_tournament(std::string_view title) {
    return {fmt::format("There is no tournament called {}.", quote(title))};
}

int present_rating(Transaction& change, const std::string& player) {
    return rating_rows::change_in(change.database, no_room, player).before;
}

/// The seeds go by the ratings at the start, which may be days after the entries.
std::vector<tournament::Event> changed_ratings(Transaction& change,
                                               const tournament::Tournament& tournament) {
    std::vector<tournament::Event> events;
    for (const tournament::Entrant& player : tournament.entrants()) {
        if (const int rating = present_rating(change, player.name); rating != player.rating) {
            events.push_back(
                {.act = tournament::Act::rate, .player = player.name, .rating = rating});
        }
    }
    return events;
}

}  // namespace

std::vector<tournament::Snapshot> FileDesk::list(int most_past) {
    return hub_.shared_file().read([&](store::Database& database) {
        std::vector<tournament::Snapshot> all;
        for (const auto& ids :
             {tournament_rows::unfinished(database), tournament_rows::past(database, most_past)}) {
            for (const tournament_rows::Id id : ids) {
                all.push_back(reader_.read(database, id).tournament);
            }
        }
        std::erase(all, nullptr);
        return all;
    });
}

tournament_rows::Entry FileDesk::entry_called(store::Database& database, std::string_view title) {
    const std::optional<tournament_rows::Id> id = tournament_rows::find(database, title);
    return id ? reader_.read(database, *id) : tournament_rows::Entry{};
}

Result<tournament::Snapshot> FileDesk::find(std::string_view title) {
    const tournament::Snapshot found =
        hub_.shared_file().read(std::bind_front(&FileDesk::entry_called, this), title).tournament;
    return found ? Result(found) : no_such_tournament(title);
}

Result<tournament::Snapshot> FileDesk::create(tournament::Options options) {
    if (options.title.empty()) {
        return Error{"A tournament needs a title."};
    }
    if (const Result<std::string> as_a_name = hub_.player_called(options.title); !as_a_name) {
        return Error{"A title follows the rules for names. " + as_a_name.error().message};
    }
    if (!hub_.bulletin().offer.has(options.terms.kind)) {
        return Error{"This arcade does not offer that game."};
    }
    if (const Status fair = options.terms.check(); !fair) {
        return fair.error();
    }
    options.title = to_nfc(options.title);
    options.maker = hub_.player();
    const auto added = hub_.shared_file().attempt(tournament_rows::add, options);
    return added ? find(options.title) : added.error();
}

bool FileDesk::may_organise(const tournament::Tournament& tournament) {
    return tournament.options().maker == hub_.player() || hub_.is_organiser();
}

Status FileDesk::submit(std::string_view title, tournament::Event event) {
    if (event.act > tournament::Act::end) {
        return Error{"Only the host can do that."};
    }
    // So that a long one is not replayed under the lock.
    if (const Result<tournament::Snapshot> found = find(title); !found) {
        return found.error();
    }
    const bool is_organisers = tournament::is_organisers(event.act);
    event.by = is_organisers ? hub_.player() : "";
    if (!is_organisers) {
        event.player = hub_.player();
    }
    return hub_.shared_file().attempt([&](Transaction& change) -> Status {
        const tournament_rows::Entry entry = entry_called(change.database, title);
        if (!entry.tournament) {
            return no_such_tournament(title);
        }
        if (is_organisers && !may_organise(*entry.tournament)) {
            return Error{fmt::format("Only an organiser can do that: {} made {}.",
                                     entry.tournament->options().maker, entry.tournament->title())};
        }
        return add(change, entry, event);
    });
}

Status FileDesk::add(Transaction& change, const tournament_rows::Entry& entry,
                     tournament::Event event) {
    const tournament::Tournament& before = *entry.tournament;
    std::vector<tournament::Event> events;
    if (event.act == tournament::Act::join) {
        if (Status allowed = room_rows::check_limits(change.database, event.player); !allowed) {
            return allowed;
        }
        event.rating = present_rating(change, event.player);
    } else if (event.act == tournament::Act::start && before.stage() == tournament::Stage::open) {
        events = changed_ratings(change, before);
    }
    events.push_back(std::move(event));
    tournament::Tournament after = before;
    for (const tournament::Event& each : events) {
        if (Status applied = after.apply(each); !applied) {
            return applied;
        }
    }
    const tournament::Game* own = before.game_in_play_of(hub_.player());
    if (own != nullptr && after.game_in_play_of(hub_.player()) == nullptr &&
        tournament_match::has_rating_at_stake(change.database, own->match)) {
        return Error{"That would stop your own rated game. Finish it first, or resign."};
    }
    tournament_rows::append(change, entry, events, after);
    return {};
}

}  // namespace arcade::hosted
