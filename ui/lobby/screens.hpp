#pragma once

#include "ui/lobby/context.hpp"

namespace arcade::hosted {

[[nodiscard]] kit::ScreenPtr lobby_screen(Context& context, const kit::Services& services);
[[nodiscard]] kit::ScreenPtr leaders_screen(Context& context);
[[nodiscard]] kit::ScreenPtr waiting_screen(Context& context, Challenge challenge,
                                            const kit::Services& services);

/// The first who fit, with the guest's own line in the last row if it comes later.
void draw_leaders(kit::Canvas& canvas, kit::Rect area, const Leaderboard& board,
                  const std::vector<Leader>& leaders, const std::string& player);

/// Replaces the top screen with that one, or says why there is none.
[[nodiscard]] inline kit::Transition go_on_to(Result<kit::ScreenPtr> screen) {
    return screen ? kit::Transition::replace(*std::move(screen))
                  : kit::Transition::refuse(screen.error());
}

}  // namespace arcade::hosted
