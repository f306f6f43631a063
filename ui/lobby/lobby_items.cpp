#include "ui/lobby/lobby_items.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/money.hpp"
#include "engine/hosted/contest_board.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/organiser.hpp"

namespace arcade::hosted {
namespace {

constexpr int most_listed = 40;

Activity labelled(Activity activity, std::string label) {
    activity.label = std::move(label);
    return activity;
}

std::string name_and_rating(const Guest& guest) {
    return guest.name + (guest.rating ? fmt::format(" ({})", *guest.rating) : "");
}

std::string room_detail(const Context& context, const RoomListing& room) {
    const Result<Pairing> pairing = Pairing::decode(room.kind, room.options);
    return pairing ? context.describe(pairing->terms) : context.name_of(room.kind, room.options);
}

/// Gives the item the number and the card of its room.
LobbyItem of_room(LobbyItem item, const Context& context, const RoomListing& room) {
    item.number = fmt::underlying(room.id);
    const auto game = std::ranges::find(context.games, room.kind, &SharedGameDescription::kind);
    if (game != context.games.end() && game->card) {
        item.card = std::bind_front(std::cref(game->card), room.id);
    }
    return item;
}

LobbyItem result_item(const Context& context, const RecentResult& result) {
    const RoomListing room{result.id, result.kind, result.options};
    const std::string label =
        result.winner + (result.is_tie ? " tied with " : " beat ") + result.loser;
    return of_room({results_section, labelled(context.room(room.kind, room.id), label),
                    room_detail(context, room)},
                   context, room);
}

Activity challenge_to(const Context& context, const std::string& name) {
    return context.has_matches()
               ? context.challenges().ask(name)
               : deferred({}, [] { return Error{"This arcade does not offer matches."}; });
}

LobbyItem own_room_item(const Context& context, const RoomListing& room) {
    std::vector<std::string> others = room.players;
    std::erase(others, context.hub.player());
    const bool own_turn = room.to_move == context.hub.player();
    std::string label = fmt::format("{} {}", own_turn ? "Your move against" : "Waiting for",
                                    fmt::join(others, ", "));
    if (room.is_table()) {
        label = others.empty() ? "Your table"
                               : fmt::format("{} {}", own_turn ? "Your turn, with" : "With",
                                             fmt::join(others, ", "));
    }
    return {"Your games", labelled(context.room(room.kind, room.id), std::move(label)),
            room_detail(context, room), own_turn};
}

LobbyItem challenge_item(Context& context, const Challenge& challenge) {
    const std::string detail = context.describe(challenge);
    if (challenge.challenger == context.hub.player()) {
        const std::string whom = challenge.opponent.empty() ? "anyone" : challenge.opponent;
        return {"Challenges", labelled(await(context, challenge), "You challenged " + whom), detail,
                false, challenge.id};
    }
    const auto accept = [&context, challenge] {
        return context.hub.accept(challenge.id).map([&](GameId match) {
            return context.room(challenge.terms.kind, match);
        });
    };
    if (challenge.opponent.empty()) {
        return {"Challenges", deferred(challenge.challenger + " will play anyone", accept), detail};
    }
    return {"Challenges", deferred(challenge.challenger + " challenges you", accept), detail, true,
            challenge.id};
}

LobbyItem other_room_item(const Context& context, const RoomListing& room) {
    // Its entries close when it starts, so it cannot wait below the fold.
    const bool takes_entries = is_contest(room.options) && room.free_seats > 0;
    const std::string label =
        takes_entries ? fmt::format("Join {}'s contest", room.players.front())
                      : fmt::to_string(fmt::join(room.players, room.is_table() ? ", " : " and "));
    std::string detail = room_detail(context, room);
    if (room.is_table()) {
        const char* const closed = is_contest(room.options) ? ", entries closed" : ", full";
        detail += room.free_seats > 0 ? fmt::format(", {} free", room.free_seats) : closed;
    }
    return {room.is_table() ? "Tables" : "Watch", labelled(context.room(room.kind, room.id), label),
            detail, takes_entries};
}

void add_others(Context& context, std::vector<LobbyItem>& items) {
    const std::string& player = context.hub.player();
    std::vector<RoomListing> rooms = context.hub.busy_rooms(most_listed);
    std::ranges::stable_partition(rooms, &RoomListing::is_table);
    for (const RoomListing& room : rooms) {
        if (!room.players.empty() && std::ranges::count(room.players, player) == 0) {
            items.push_back(of_room(other_room_item(context, room), context, room));
        }
    }
    for (const Guest& guest : context.hub.guests(most_listed)) {
        if (guest.name != player) {
            items.push_back({"Here now",
                             labelled(challenge_to(context, guest.name), name_and_rating(guest)),
                             doing(guest.where)});
        }
    }
    for (const RecentResult& result : context.hub.recent_results()) {
        if (context.hub.bulletin().offer.has(result.kind)) {
            items.push_back(result_item(context, result));
        }
    }
}

}  // namespace

std::vector<LobbyItem> own_room_items(const Context& context) {
    std::vector<LobbyItem> items;
    for (const RoomListing& room : context.hub.rooms_of(context.hub.player())) {
        items.push_back(of_room(own_room_item(context, room), context, room));
    }
    return items;
}

std::vector<LobbyItem> lobby_items(Context& context) {
    std::vector<LobbyItem> items = own_room_items(context);
    for (const MissedResult& missed : context.hub.missed_results()) {
        items.push_back(
            of_room({"Your games", labelled(context.room(missed.kind, missed.id), describe(missed)),
                     "while you were away", true},
                    context, {missed.id, missed.kind}));
    }
    for (const Challenge& challenge : context.hub.challenges()) {
        items.push_back(challenge_item(context, challenge));
        items.back().number = fmt::underlying(challenge.id);
    }
    for (const SharedGameDescription& game : context.games) {
        for (const Activity& start : game.starts) {
            items.push_back({"Play", start});
        }
    }
    items.push_back({"Play", leaders(context)});
    for (const Activity& activity : organiser_activities(context)) {
        items.push_back({"Organise", activity});
    }
    add_others(context, items);
    context.add_items(items);
    std::ranges::stable_partition(
        items, [](const LobbyItem& item) { return item.section != results_section; });
    std::ranges::stable_partition(items, &LobbyItem::urgent);
    return items;
}

std::string doing(const Location& where) {
    switch (where.place) {
        case Place::lobby:
            return "in the lobby";
        case Place::solo:
            return "playing " + where.title + " alone";
        case Place::waiting:
            return "waiting for an opponent";
        case Place::watching:
            return "watching " + where.title;
        case Place::playing:
            return "playing " + where.title;
        case Place::home:
            break;
    }
    return "looking around";
}

std::vector<std::string> who_is_here(Hub& hub) {
    std::vector<std::string> lines;
    for (const Guest& guest : hub.guests(std::numeric_limits<int>::max())) {
        lines.push_back(name_and_rating(guest) + ", " + doing(guest.where));
    }
    return lines;
}

}  // namespace arcade::hosted
