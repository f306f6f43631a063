#pragma once

#include "engine/online/hub.hpp"

namespace arcade::online {

/// Plays the move that ends a wait whose time is up. The hub is the host's own.
Status play_timeout(Hub& hub, const RoomListing& room);

}  // namespace arcade::online
