#pragma once

#include "app/games/all_games.hpp"
#include "engine/hosted/room.hpp"

namespace arcade::hosted {

/// Plays the move that ends a wait whose time is up. The hub is the host's own.
template <class List = app::AllGames>
Status play_timeout(Hub& hub, const RoomListing& listing) {
    Status played = Error{"This release does not host " + listing.kind + "."};
    List::for_each([&]<class Module>(Module) {
        if constexpr (app::SharedGameModule<Module>) {
            using Game = typename Module::Hosted;
            if (listing.kind == Game::kind) {
                const auto room = Room<Game>::enter(hub, listing.id);
                played = room ? (*room)->play(Game::timeout(hub.now())) : room.error();
            }
        }
    });
    return played;
}

}  // namespace arcade::hosted
