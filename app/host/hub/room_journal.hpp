#pragma once

#include <functional>
#include <string>

#include "app/host/hub/shared_file.hpp"
#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// Hub::open, for that player. Each move's transaction also brings the room and the ratings up to
/// date. The file outlives the journal.
[[nodiscard]] Result<SavedGame> open_room(SharedFile& file, GameId room, const std::string& player,
                                          std::function<RoomState()> room_state);

}  // namespace arcade::hosted
