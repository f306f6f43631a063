#include "ui/kit/settings.hpp"

#include <algorithm>

namespace arcade::kit {
namespace {

Abilities abilities_used(const Settings& settings, Abilities terminal) {
    return {settings.colour ? terminal.colours : Colours::none,
            settings.ascii ? Glyphs::ascii : terminal.glyphs};
}

}  // namespace

Appearance Settings::appearance(Abilities terminal) const {
    return Appearance(theme, abilities_used(*this, terminal), marks);
}

bool Settings::shows_marks(Abilities terminal) const {
    return marks || needs_marks(theme, abilities_used(*this, terminal));
}

Fields Settings::encode() const {
    return {{"name", name},
            {"theme", theme},
            {"animation", std::string(pace_names[static_cast<int>(pace)])},
            {"ascii", ascii ? "yes" : "no"},
            {"colour", colour ? "yes" : "no"},
            {"marks", marks ? "yes" : "no"}};
}

Settings Settings::decode(const Fields& fields) {
    Settings settings{.name = lookup(fields, "name"),
                      .ascii = lookup(fields, "ascii") == "yes",
                      .colour = lookup(fields, "colour") != "no",
                      .marks = lookup(fields, "marks") == "yes"};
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
