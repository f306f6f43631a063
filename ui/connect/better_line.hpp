#pragma once

#include <string>
#include <vector>

#include "engine/connect/tutor/review.hpp"
#include "ui/connect/screens.hpp"

namespace arcade::connect {

/// Plays out a mistake's better move over its review. `retry` is the game that it offers.
[[nodiscard]] kit::ScreenPtr better_line_screen(const Review& review, const Mistake& mistake,
                                                const Options& retry, const Services& services);

/// Starts that game in place of the top `screens`.
[[nodiscard]] kit::Binding retry_binding(std::vector<kit::Key> keys, std::string label,
                                         const Options& retry, const Services& services,
                                         int screens = 1);

}  // namespace arcade::connect
