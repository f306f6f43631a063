#pragma once

#include <functional>
#include <string>

#include "app/online/shared_file.hpp"
#include "engine/online/hub.hpp"

namespace arcade::online {

/// Hub::open, for that player. Each move's transaction also brings the room and the ratings up to
/// date. The file outlives the journal.
[[nodiscard]] Result<SavedGame> open_room(SharedFile& file, GameId room, const std::string& player,
                                          std::function<Standing()> standing);

}  // namespace arcade::online
