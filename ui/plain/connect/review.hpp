#pragma once

#include "engine/connect/tutor/review_text.hpp"
#include "ui/plain/services.hpp"

namespace arcade::plain {

/// Tells the game's mistakes, and then shows any move that is asked for. If `may_use_solver`
/// refuses, it says why instead.
void review_game(const connect::ReviewedGame& game, const Services& services,
                 connect::Computer& computer);

}  // namespace arcade::plain
