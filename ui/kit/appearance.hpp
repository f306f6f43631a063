#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

#include "ui/kit/style.hpp"

namespace arcade::kit {

enum class Colours { none, basic, full };

/// `console` is what Debian's console fonts have: lines and arrows, but no half blocks or suits.
enum class Glyphs { ascii, console, unicode };

struct Abilities {
    Colours colours = Colours::full;
    Glyphs glyphs = Glyphs::unicode;

    /// Whether pictures can be made of coloured half blocks.
    [[nodiscard]] constexpr bool pixels() const {
        return colours != Colours::none && glyphs == Glyphs::unicode;
    }

    bool operator==(const Abilities&) const = default;
};

inline constexpr Abilities full_abilities;

/// The first is the default.
inline constexpr std::array<std::string_view, 3> theme_names = {"arcade", "classic",
                                                                "high-contrast"};

/// Whether pieces need a mark as well as a colour, even if the player has not asked for one.
[[nodiscard]] constexpr bool needs_marks(std::string_view theme, Abilities abilities) {
    return theme == "high-contrast" || !abilities.pixels();
}

/// A theme, brought down to what one terminal can show. assets/themes/classic.theme explains the
/// files.
class Appearance {
public:
    explicit Appearance(std::string_view theme = theme_names.front(), Abilities abilities = {},
                        bool wants_marks = false);

    [[nodiscard]] Abilities abilities() const { return abilities_; }
    [[nodiscard]] bool coloured() const { return abilities_.colours != Colours::none; }
    /// Whether pictures can be made of coloured half blocks. If not, draw them with lines.
    [[nodiscard]] bool pixels() const { return abilities_.pixels(); }
    /// Whether a piece has a letter on it.
    [[nodiscard]] bool marks() const { return marks_; }

    /// An unknown role throws std::out_of_range.
    [[nodiscard]] Style style(std::string_view role) const;
    /// The role's foreground.
    [[nodiscard]] Colour colour(std::string_view role) const { return style(role).foreground; }

    /// The glyph, or the stand-in from assets/art/glyphs.txt where the terminal lacks it.
    [[nodiscard]] char32_t shown(char32_t glyph) const;

private:
    void read_theme(std::string_view name);
    void read_stand_ins();

    Abilities abilities_;
    bool marks_;
    /// The keys point into the embedded files.
    std::unordered_map<std::string_view, Style> styles_;
    std::map<char32_t, char32_t> stand_ins_;
};

}  // namespace arcade::kit
