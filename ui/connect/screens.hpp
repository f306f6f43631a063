#pragma once

#include "engine/connect/game.hpp"
#include "engine/connect/tutor/review_text.hpp"
#include "engine/core/session.hpp"
#include "ui/connect/services.hpp"
#include "ui/kit/statistics_page.hpp"

namespace arcade::connect {

/// A page for the games, and one for the puzzles.
[[nodiscard]] std::vector<kit::StatisticsPage> statistics(const std::vector<Totals>& categories,
                                                          Archive& archive,
                                                          Preferences& preferences, Day today);

/// What the set-up screen was last started with. A newcomer, and someone who then took the
/// suggested opponent, get the one that is suggested now.
[[nodiscard]] Options last_set_up(Archive& archive, Preferences& preferences);
void remember_set_up(Options options, Archive& archive, Preferences& preferences);
[[nodiscard]] kit::ScreenPtr set_up_screen(const Options& options, Services services);

[[nodiscard]] kit::ScreenPtr play_screen(Session<Game> session, Services services);
[[nodiscard]] kit::ScreenPtr new_game(const Options& options, Services services);
[[nodiscard]] kit::ScreenPtr replay_screen(Game game, Services services);

// A review leaves by itself, with the reason, whenever `may_use_solver` refuses.
[[nodiscard]] kit::ScreenPtr review_screen(ReviewedGame game, const Services& services);
[[nodiscard]] kit::ScreenPtr review_screen(const Game& game, const Services& services);

}  // namespace arcade::connect
