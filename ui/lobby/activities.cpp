#include "ui/lobby/activities.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::hosted {

namespace {

Result<Activity> follow(Context& context, const Proposal& proposal, Result<Challenge> made) {
    return std::move(made).map([&](const Challenge& challenge) {
        const bool is_theirs = challenge.challenger != context.hub.player();
        if (is_theirs && !proposal.takes_any_terms &&
            (challenge.terms != proposal.terms || challenge.opener == proposal.opener)) {
            context.opening_remark =
                challenge.challenger +
                " had challenged you first, so the terms are theirs, not yours.";
        }
        return await(context, challenge);
    });
}

}  // namespace

Activity friends(Context& context) {
    return {"Friends", "friends", std::bind_front(lobby_screen, std::ref(context)),
            std::bind_front(lobby_dialogue, std::ref(context)),
            [&context](Archive&, Preferences&) { return context.notices.home_note(); }};
}

Activity leaders(Context& context) {
    return {"Leaders", "leaders",
            [&context](const kit::Services&) { return leaders_screen(context); },
            [&context](const lines::Services& services) {
                leaders_dialogue(context, services.console);
            }};
}

Activity await(Context& context, const Challenge& challenge) {
    if (challenge.match) {
        return context.room(challenge.terms.kind, *challenge.match);
    }
    return {.screen = std::bind_front(waiting_screen, std::ref(context), challenge),
            .dialogue = std::bind_front(waiting_dialogue, std::ref(context), challenge)};
}

Result<Activity> send_challenge(Context& context, const Proposal& proposal) {
    return follow(context, proposal, context.hub.challenge(proposal));
}

Result<Activity> play_with(Context& context, std::string_view typed) {
    if (!context.has_matches()) {
        return Error{"This arcade does not offer matches."};
    }
    const std::string_view name = typed.substr(0, typed.find_first_of(" \t"));
    if (name.empty()) {
        return Error{"Say whom to play: play NAME, or play anyone."};
    }
    const Result<Proposal> proposal = context.challenges().propose(
        std::string(lower_case(name) == "anyone" ? "" : name), typed.substr(name.size()));
    return proposal ? follow(context, *proposal, context.hub.play_with(*proposal))
                    : proposal.error();
}

Result<Activity> watch(Context& context, std::string_view name) {
    const Result<std::string> player = context.hub.player_called(name);
    if (!player) {
        return player.error();
    }
    std::vector<RoomListing> rooms = context.hub.rooms_of(*player);
    if (rooms.empty()) {
        return Error{quote(name) + " is not in a game that can be watched."};
    }
    const auto is_there = [&](const RoomListing& room) {
        return std::ranges::count(context.hub.guests_in(room.id), *player, &Guest::name) > 0;
    };
    const auto current = std::ranges::find_if(rooms, is_there);
    const RoomListing& room = current == rooms.end() ? rooms.front() : *current;
    return context.room(room.kind, room.id);
}

Result<Activity> take_a_seat(Context& context, const std::string& kind) {
    const auto game = std::ranges::find(context.games, kind, &SharedGameDescription::kind);
    if (game == context.games.end()) {
        return Error{"This arcade has no tables for " + quote(kind) + "."};
    }
    return game->starts.front();
}

}  // namespace arcade::hosted
