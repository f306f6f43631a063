#include "app/online/referee.hpp"

#include "engine/blackjack/hosted/shared_rounds.hpp"
#include "engine/connect/online/match.hpp"
#include "engine/dice/hosted/shared_rounds.hpp"
#include "engine/online/room.hpp"

namespace arcade::online {
namespace {

template <HostedGame Game>
Status time_out(Hub& hub, GameId id) {
    const auto room = Room<Game>::enter(hub, id);
    return room ? (*room)->play(Game::timeout(hub.now())) : room.error();
}

}  // namespace

Status play_timeout(Hub& hub, const RoomListing& room) {
    if (room.kind == connect::Match::kind) {
        return time_out<connect::Match>(hub, room.id);
    }
    if (room.kind == blackjack::SharedTable::kind) {
        return time_out<blackjack::SharedTable>(hub, room.id);
    }
    if (room.kind == dice::SharedTable::kind) {
        return time_out<dice::SharedTable>(hub, room.id);
    }
    return Error{"This release does not host " + room.kind + "."};
}

}  // namespace arcade::online
