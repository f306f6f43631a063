#pragma once

#include "app/games/all_games.hpp"
#include "engine/hosted/room.hpp"

namespace arcade::hosted {

/// Plays the host's move in a room: the game's answer to an interruption, if it has one, or else
/// what ends a wait whose time is up. The hub is the host's own.
template <class List = app::AllGames>
Status play_as_host(Hub& hub, const RoomListing& listing,
                    std::optional<Interruption> interruption = std::nullopt) {
    Status played = Error{"This release does not host " + listing.kind + "."};
    List::for_each([&]<class Module>(Module) {
        if constexpr (app::SharedGameModule<Module>) {
            using Game = typename Module::Hosted;
            if (listing.kind != Game::kind || (interruption && !InterruptibleGame<Game>)) {
                return;
            }
            const auto room = Room<Game>::enter(hub, listing.id);
            if (!room) {
                played = room.error();
            } else if (!interruption) {
                played = (*room)->play((*room)->game().timeout(hub.now()));
            } else if constexpr (InterruptibleGame<Game>) {
                const auto move = (*room)->game().answer(*interruption, hub.now());
                played = move ? (*room)->play(*move) : Status{};
            }
        }
    });
    return played;
}

}  // namespace arcade::hosted
