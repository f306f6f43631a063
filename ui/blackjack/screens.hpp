#pragma once

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/house_game.hpp"
#include "engine/core/session.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/services.hpp"

namespace arcade::blackjack {

inline constexpr const char* title = "Blackjack";

/// So many of the first rules are on a set-up screen itself.
inline constexpr int common_rules = 3;

/// Leads to a form for all of the rules, which outlive it.
[[nodiscard]] kit::Field all_rules_button(control::Worker& worker, Rules& rules);

/// It opens on the last choices or, if rules are given, on the casino table with those.
[[nodiscard]] kit::ScreenPtr set_up_screen(kit::Services services,
                                           const std::optional<Rules>& rules = std::nullopt);

[[nodiscard]] kit::ScreenPtr play_screen(Session<HouseGame> session, kit::Services services);
[[nodiscard]] kit::ScreenPtr play_screen(Session<CasinoGame> session, kit::Services services);
[[nodiscard]] kit::ScreenPtr new_game(const HouseOptions& options, kit::Services services);
[[nodiscard]] kit::ScreenPtr new_game(const CasinoOptions& options, kit::Services services);

[[nodiscard]] Result<kit::ScreenPtr> replay_screen(const Record& record);

/// A sitting's mistakes at the casino table, one by one. It is refused if there are none.
[[nodiscard]] Result<kit::ScreenPtr> review_screen(const Record& record);

}  // namespace arcade::blackjack
