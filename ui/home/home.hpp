#pragma once

#include "ui/catalogue/catalogue.hpp"

namespace arcade::home {

/// What the home screen and those behind it work with. It outlives them.
struct Context {
    const Catalogue& catalogue;
    kit::Services services;
    kit::Settings& settings;
};

[[nodiscard]] kit::ScreenPtr home_screen(const Context& context);
[[nodiscard]] kit::ScreenPtr history_screen(const Context& context);
[[nodiscard]] kit::ScreenPtr statistics_screen(const Context& context);
[[nodiscard]] kit::ScreenPtr trophies_screen(const Context& context);
/// Every game's activities, for a home screen that is too small to list them.
[[nodiscard]] kit::ScreenPtr practice_screen(const Context& context);
[[nodiscard]] kit::ScreenPtr settings_screen(const Context& context);

}  // namespace arcade::home
