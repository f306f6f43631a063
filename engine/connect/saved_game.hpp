#pragma once

#include "engine/connect/game.hpp"
#include "engine/core/session.hpp"

namespace arcade::connect {

/// One that the player had alone, as far as it has been played.
[[nodiscard]] inline Result<Game> saved_game(Archive& archive, GameId id) {
    const Result<Record> record = archive.record(id);
    return record ? replay<Game>(*record) : record.error();
}

}  // namespace arcade::connect
