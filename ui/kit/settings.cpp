#include "ui/kit/settings.hpp"

#include <algorithm>

namespace arcade::kit {

Appearance Settings::appearance(Abilities terminal) const {
    return Appearance(theme, {colour ? terminal.colours : Colours::none,
                              ascii ? Glyphs::ascii : terminal.glyphs});
}

Fields Settings::encode() const {
    return {{"name", name},
            {"theme", theme},
            {"animation", std::string(pace_names[static_cast<int>(pace)])},
            {"ascii", ascii ? "yes" : "no"},
            {"colour", colour ? "yes" : "no"}};
}

Settings Settings::decode(const Fields& fields) {
    Settings settings{.name = lookup(fields, "name"),
                      .ascii = lookup(fields, "ascii") == "yes",
                      .colour = lookup(fields, "colour") != "no"};
    const auto* theme = std::ranges::find(theme_names, lookup(fields, "theme"));
    if (theme != theme_names.end()) {
        settings.theme = *theme;
    }
    const auto* pace = std::ranges::find(pace_names, lookup(fields, "animation"));
    if (pace != pace_names.end()) {
        settings.pace = static_cast<Pace>(pace - pace_names.begin());
    }
    return settings;
}

}  // namespace arcade::kit
