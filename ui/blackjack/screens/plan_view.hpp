#pragma once

#include <memory>
#include <string_view>

#include "ui/blackjack/control/plan_controller.hpp"
#include "ui/kit/screen.hpp"

// What the plan's two screens share.

namespace arcade::blackjack {

inline constexpr std::string_view plan_help_page = "blackjack-plan";

/// With the rules, and how far the work has got.
[[nodiscard]] kit::Header plan_header(const PlanController& controller);

/// Side by side, each under its counts, in as many rows as that takes. Returns those.
int draw_bets(kit::Canvas& canvas, kit::Rect area, const BetRamp& bets);

/// Any warning, the bets, the figures and, if there is room, the likely bankrolls. Until there is
/// a plan, it is the progress or the refusal.
void draw_plan(kit::Canvas& canvas, kit::Rect area, const PlanController& controller);

void draw_bankrolls(kit::Canvas& canvas, kit::Rect area, const Plan& plan);

/// The plan, the likely bankrolls and the edge at each count, a page each. There is a plan.
[[nodiscard]] kit::ScreenPtr plan_figures_screen(std::shared_ptr<PlanController> controller);

}  // namespace arcade::blackjack
