#pragma once

#include "engine/connect/game.hpp"
#include "engine/core/session.hpp"
#include "ui/connect/services.hpp"
#include "ui/kit/figures.hpp"

namespace arcade::connect {

[[nodiscard]] std::vector<kit::Figure> statistics(const std::vector<Totals>& categories);

/// What the set-up screen was last started with.
[[nodiscard]] Options last_set_up(Preferences& preferences);
[[nodiscard]] kit::ScreenPtr set_up_screen(const Options& options, Services services);

[[nodiscard]] kit::ScreenPtr play_screen(Session<Game> session, Services services);
[[nodiscard]] kit::ScreenPtr new_game(const Options& options, Services services);
[[nodiscard]] kit::ScreenPtr replay_screen(Game game, Services services);
[[nodiscard]] kit::ScreenPtr review_screen(const Game& game, const Services& services);

}  // namespace arcade::connect
