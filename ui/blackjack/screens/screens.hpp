#pragma once

#include <memory>
#include <optional>

#include "engine/blackjack/house_game.hpp"
#include "engine/blackjack/training/quiz.hpp"
#include "ui/blackjack/control/settings.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/services.hpp"

namespace arcade::blackjack {

inline constexpr const char* title = "Blackjack";

/// The two tables side by side, and the ways to prepare for the casino's.
[[nodiscard]] kit::ScreenPtr tables_screen(const kit::Services& services);

/// The casino table's buy-in and main rules: those that are given, or else the last ones.
[[nodiscard]] kit::ScreenPtr set_up_screen(const kit::Services& services,
                                           const std::optional<Rules>& rules = std::nullopt);

/// All of the casino's rules.
[[nodiscard]] kit::ScreenPtr rules_screen(const kit::Services& services,
                                          std::shared_ptr<TableSetUp> set_up);

/// The coach's settings. `changed` gets them when the player leaves the form by its button.
[[nodiscard]] kit::ScreenPtr coaching_screen(const CoachSettings& settings,
                                             std::function<void(const CoachSettings&)> changed);
/// Away from a table, for those that are kept.
[[nodiscard]] kit::ScreenPtr coaching_screen(Preferences& kept);

[[nodiscard]] kit::ScreenPtr play_screen(Session<HouseGame> session, const kit::Services& services);
[[nodiscard]] kit::ScreenPtr play_screen(Session<CasinoGame> session,
                                         const kit::Services& services);
[[nodiscard]] kit::ScreenPtr new_game(const HouseOptions& options, const kit::Services& services);
[[nodiscard]] kit::ScreenPtr new_game(const CasinoOptions& options, const kit::Services& services);

[[nodiscard]] Result<kit::ScreenPtr> replay_screen(const Record& record);

/// A sitting's mistakes at the casino table, one by one. It is refused if there are none.
[[nodiscard]] Result<kit::ScreenPtr> review_screen(const Record& record);

/// The strategy chart for these rules, with its cursor on that cell. It can show the player's
/// indices, and does at first if they are judged by a count.
[[nodiscard]] kit::ScreenPtr chart_screen(const control::Services& services, const Rules& rules,
                                          const Situation& start = {Situation::Shape::hard, 16,
                                                                    10});

/// The choice of drills for these rules.
[[nodiscard]] kit::ScreenPtr drills_screen(const kit::Services& services, const Rules& rules);
[[nodiscard]] kit::ScreenPtr drill_screen(const kit::Services& services, const Rules& rules,
                                          const QuizKind& kind);

/// A chart for each exercise that has been tried. It is refused if none has.
[[nodiscard]] Result<kit::ScreenPtr> progress_screen(Preferences& preferences);

/// The form whose best bets and figures follow its rows. Tests play fewer rounds than usual.
[[nodiscard]] kit::ScreenPtr plan_screen(const kit::Services& services,
                                         std::shared_ptr<TableSetUp> set_up,
                                         std::optional<std::int64_t> rounds = std::nullopt);

}  // namespace arcade::blackjack
