#pragma once

#include "engine/connect/study/analysis.hpp"
#include "ui/connect/services.hpp"

// The analysis board leaves by itself, with the reason, whenever `may_use_solver` refuses.

namespace arcade::connect {

/// As it was left.
[[nodiscard]] kit::ScreenPtr analysis_screen(const Services& services);
[[nodiscard]] kit::ScreenPtr analysis_screen(Analysis analysis, const Services& services);

/// A, which opens it on that game after `step` moves.
[[nodiscard]] kit::Binding analyse_binding(const Board& game, int step, const Services& services);

}  // namespace arcade::connect
