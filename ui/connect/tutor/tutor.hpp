#pragma once

#include <functional>

#include "engine/connect/tutor/puzzle.hpp"
#include "ui/connect/screens.hpp"

namespace arcade::connect {

/// Who was winning, the mistakes, and the better moves.
[[nodiscard]] kit::ScreenPtr review_screen(const Game& game, const Services& services);

[[nodiscard]] kit::ScreenPtr puzzle_menu(Day today, const Services& services);

/// Both, for the game's screens to offer. `today` is asked whenever the puzzles are opened.
[[nodiscard]] inline Tutor make_tutor(std::function<Day()> today) {
    return {review_screen, [today = std::move(today)](const Services& services) {
                return puzzle_menu(today(), services);
            }};
}

}  // namespace arcade::connect
