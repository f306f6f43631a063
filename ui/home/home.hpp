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
/// Every game's activities.
[[nodiscard]] kit::ScreenPtr learn_screen(const Context& context);
[[nodiscard]] kit::ScreenPtr settings_screen(const Context& context);

// These two are popups.

/// For a catalogue that has `players`.
[[nodiscard]] kit::ScreenPtr players_menu(const Context& context);
[[nodiscard]] kit::ScreenPtr more_menu(const Context& context);

}  // namespace arcade::home
