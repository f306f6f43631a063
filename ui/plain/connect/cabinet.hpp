#pragma once

#include "engine/connect/game.hpp"
#include "ui/plain/connect/board_text.hpp"
#include "ui/plain/lobby.hpp"

namespace arcade::plain {

/// The options are those of the usual new game; the entry is for resumed games too.
[[nodiscard]] Cabinet connect_cabinet(Services services,
                                      const connect::Options& options = {.computer = std::nullopt},
                                      Entry entry = Entry::column);

}  // namespace arcade::plain
