#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/core/session.hpp"
#include "ui/kit/figures.hpp"
#include "ui/kit/services.hpp"

namespace arcade::blackjack {

inline constexpr const char* title = "Blackjack";

/// It opens on the last choices or, if rules are given, on the casino table with those.
[[nodiscard]] kit::ScreenPtr set_up_screen(kit::Services services,
                                           const std::optional<Rules>& rules = std::nullopt);

[[nodiscard]] kit::ScreenPtr play_screen(Session<HouseGame> session, kit::Services services);
[[nodiscard]] kit::ScreenPtr play_screen(Session<CasinoGame> session, kit::Services services);
[[nodiscard]] kit::ScreenPtr new_game(const HouseOptions& options, kit::Services services);
[[nodiscard]] kit::ScreenPtr new_game(const CasinoOptions& options, kit::Services services);

[[nodiscard]] Result<kit::ScreenPtr> replay_screen(const Record& record);
[[nodiscard]] std::vector<kit::Figure> statistics(const std::vector<Totals>& categories);

/// A blackjack on the cloth, for the home screen and the set-up screen.
void draw_picture(kit::Canvas& canvas, kit::Rect area);

}  // namespace arcade::blackjack
