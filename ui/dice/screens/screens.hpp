#pragma once

#include "engine/core/session.hpp"
#include "engine/dice/game.hpp"
#include "ui/kit/services.hpp"
#include "ui/kit/statistics_page.hpp"

namespace arcade::dice {

inline constexpr const char* title = "Over/Under 7";

[[nodiscard]] kit::ScreenPtr set_up_screen(const kit::Services& services);
[[nodiscard]] kit::ScreenPtr play_screen(Session<Game> session, const kit::Services& services);
[[nodiscard]] kit::ScreenPtr new_game(const Options& options, const kit::Services& services);
[[nodiscard]] Result<kit::ScreenPtr> replay_screen(const Record& record,
                                                   const kit::Services& services);
[[nodiscard]] std::vector<kit::StatisticsPage> statistics(const std::vector<Totals>& categories,
                                                          Archive& archive,
                                                          Preferences& preferences);

}  // namespace arcade::dice
