#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/connect/online/match_room.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/motion.hpp"

// What is written beside a match's board. `settled` is false while a disc is falling, which keeps
// the result back.

namespace arcade::connect {

/// "Your move", "bo is away", "ada wins!"
[[nodiscard]] std::string match_status(const MatchRoom& room, bool settled);

/// The result in full, a sentence at a time.
[[nodiscard]] std::vector<std::string> result_lines(const MatchRoom& room);

/// Returns what is left of the area.
kit::Rect draw_match_panel(kit::Canvas& canvas, kit::Rect area, const MatchRoom& room,
                           bool settled);

/// How soon a clock that is shown will change.
[[nodiscard]] std::optional<kit::Millis> until_clock_ticks(const MatchRoom& room);

}  // namespace arcade::connect
