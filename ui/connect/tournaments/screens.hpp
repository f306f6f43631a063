#pragma once

#include "ui/connect/tournaments/controller.hpp"

namespace arcade::tournament {

[[nodiscard]] kit::ScreenPtr tournament_screen(Venue venue, Snapshot tournament,
                                               const kit::Services& services);
[[nodiscard]] kit::ScreenPtr projector_screen(Venue venue, Snapshot tournament,
                                              const kit::Services& services);
[[nodiscard]] kit::ScreenPtr set_up_screen(Venue venue, const kit::Services& services);
[[nodiscard]] kit::ScreenPtr past_screen(Venue venue, const kit::Services& services);

// The controller outlives these two.

/// A game's own screen, which gives way to the tournament's when it has ended or the guest is
/// called.
[[nodiscard]] Result<kit::ScreenPtr> game_screen(TournamentController& controller, const Game& game,
                                                 const kit::Services& services);
[[nodiscard]] kit::ScreenPtr organisers_menu(TournamentController& controller);

}  // namespace arcade::tournament
