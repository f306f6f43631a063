#include "ui/connect/tournaments/places.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/tournaments/acts.hpp"
#include "ui/connect/tournaments/dialogues.hpp"
#include "ui/connect/tournaments/screens.hpp"

namespace arcade::tournament {
namespace {

using hosted::LobbyItem;

constexpr int most_past_in_lobby = 3;

hosted::Card standings_card(const Snapshot& tournament) {
    hosted::Card card;
    for (const Standing& row : standings_of(*tournament)) {
        if (std::ssize(card.rows) == hosted::Card::usual_size.height) {
            break;
        }
        const std::string& name = tournament->name(row.player);
        card.rows.push_back(tournament->stage() == Stage::open
                                ? hosted::Card::Row{name}
                                : hosted::Card::Row{fmt::format("{} {}", row.place, name),
                                                    points_text(row.results.points())});
    }
    return card;
}

LobbyItem item_of(const Venue& venue, const Snapshot& tournament) {
    const Options& options = tournament->options();
    LobbyItem item{.section = tournament->is_over() ? hosted::past_section : "Tournaments",
                   .activity = visit(venue, tournament, Purpose::visit),
                   .detail = progress_text(*tournament) + ", " + terms_text(venue, options),
                   .number = fmt::underlying(options.room),
                   .card = std::bind_front(standings_card, tournament)};
    const Entrant* own = tournament->entrant(venue.player());
    if (tournament->is_over()) {
        return item;
    }
    if (own == nullptr && tournament->takes_entries()) {
        item.activity.label = "Join " + options.title;
        item.urgent = tournament->stage() == Stage::open && options.is_live() &&
                      !venue.hub().guests_in(options.room).empty();
    } else if (own != nullptr && own->attendance == Attendance::away) {
        item.activity.label = "Return to " + options.title;
        item.urgent = true;
    } else if (own != nullptr) {
        // Its page is where they are taken to their games from.
        item.urgent = options.is_live() && own->is_here() && own->game == 0;
    }
    return item;
}

/// The guest's game in the tournament is entered by way of its page.
void claim_game_in_play(const Venue& venue, const Snapshot& tournament,
                        std::vector<LobbyItem>& items) {
    const Game* game = tournament->game_in_play_of(venue.player());
    for (LobbyItem& item : items) {
        if (game != nullptr && item.section == "Your games" &&
            item.number == fmt::underlying(game->match)) {
            const std::string label = item.activity.label;
            item.activity = visit(venue, tournament, Purpose::visit);
            item.activity.label = label;
            item.detail = tournament->title() + ", " + occasion_of(*tournament, *game);
            item.is_call = tournament->options().is_live();
            item.urgent = item.urgent || item.is_call;
        }
    }
}

std::optional<Call> find_call(const Venue& venue) {
    std::vector<LobbyItem> items = own_room_items(venue.context);
    for (const Snapshot& tournament :
         venue.context.has_matches() ? venue.desk.list(0) : std::vector<Snapshot>{}) {
        claim_game_in_play(venue, tournament, items);
        items.push_back(item_of(venue, tournament));
        if (Activity& page = items.back().activity; page.label == tournament->title()) {
            page.label = "Return to " + page.label;
        }
    }
    const auto first = std::ranges::find(items, true, &LobbyItem::urgent);
    return first == items.end() ? std::nullopt
                                : std::optional(Call{first->activity, GameId{first->number}});
}

}  // namespace

std::function<std::optional<Call>()> calls_to_guest(Venue venue) {
    return [venue, news = hosted::NewsCheck(), call = std::optional<Call>()]() mutable {
        if (news.has_news(venue.hub())) {
            call = find_call(venue);
        }
        return call;
    };
}

Activity visit(Venue venue, const Snapshot& tournament, Purpose purpose) {
    return {.label = tournament->title(),
            .screen =
                [=](const kit::Services& services) {
                    return purpose == Purpose::show
                               ? projector_screen(venue, tournament, services)
                               : tournament_screen(venue, tournament, services);
                },
            .dialogue = std::bind_front(tournament_dialogue, venue, tournament, purpose)};
}

void add_lobby_items(Venue venue, std::vector<LobbyItem>& items) {
    if (!venue.context.has_matches()) {
        return;
    }
    const auto first_of_play = [&] {
        return std::ranges::find(items, "Play", &LobbyItem::section);
    };
    int past = 0;
    for (const Snapshot& tournament : venue.desk.list(most_past_in_lobby + 1)) {
        if (!tournament->is_over()) {
            items.insert(first_of_play(), item_of(venue, tournament));
        } else if (++past <= most_past_in_lobby) {
            items.push_back(item_of(venue, tournament));
        } else {
            items.push_back({hosted::past_section,
                             {"Earlier ones", "tournaments", std::bind_front(past_screen, venue),
                              std::bind_front(past_dialogue, venue)}});
        }
        claim_game_in_play(venue, tournament, items);
    }
    const auto after_play = std::find_if(
        first_of_play(), items.end(), [](const LobbyItem& item) { return item.section != "Play"; });
    items.insert(after_play,
                 {"Play",
                  {"Make a tournament", "tournament", std::bind_front(set_up_screen, venue),
                   std::bind_front(set_up_dialogue, venue)}});
}

std::string summary_of(const Venue& venue, const Tournament& tournament) {
    return terms_text(venue, tournament.options()) + "; " + progress_text(tournament);
}

}  // namespace arcade::tournament
