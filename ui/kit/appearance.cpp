#include "ui/kit/appearance.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "assets/assets.hpp"
#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

/// It has every role, and the other themes list only what differs.
constexpr std::string_view base_theme = "classic";

using Words = std::vector<std::string_view>;

std::vector<Words> table_rows(std::string_view file) {
    std::vector<Words> rows;
    for (const std::string_view line : split(asset(file), "\n")) {
        if (!line.starts_with('#')) {
            rows.push_back(split(line, " "));
        }
    }
    return rows;
}

Colour read_colour(std::string_view word, Colours colours) {
    if (word == "-") {
        return Colour::clear;
    }
    if (colours == Colours::none) {
        return Colour::standard;
    }
    const std::size_t slash = word.find('/');
    const auto colour = [](std::string_view number) {
        return static_cast<Colour>(parse_integer(number).value());
    };
    return colours == Colours::full ? colour(word.substr(0, slash))
                                    : to_basic(colour(word.substr(slash + 1)));
}

Style read_style(const Words& words, Colours colours) {
    const auto has = [&](std::string_view attribute) {
        const auto listed = [&](std::string_view word) {
            return std::ranges::find(words, word) != words.end();
        };
        return listed(attribute) ||
               (colours == Colours::none && listed("mono-" + std::string(attribute)));
    };
    const Colour foreground = read_colour(words.at(1), colours);
    // Where there are only eight colours, bold turns black into grey.
    const bool would_fade = colours == Colours::basic && foreground == Colour{0};
    return {foreground, words.size() > 2 ? read_colour(words[2], colours) : Colour::clear,
            has("bold") && !would_fade, has("reverse"), has("underline")};
}

}  // namespace

Appearance::Appearance(std::string_view theme, Abilities abilities, bool wants_marks)
    : abilities_(abilities), marks_(wants_marks || needs_marks(theme, abilities)) {
    read_theme(base_theme);
    if (theme != base_theme) {
        read_theme(theme);
    }
    if (abilities.glyphs != Glyphs::unicode) {
        read_stand_ins();
    }
}

Style Appearance::style(std::string_view role) const {
    const auto found = styles_.find(role);
    if (found == styles_.end()) {
        throw std::out_of_range("the theme has no role named " + std::string(role));
    }
    return found->second;
}

char32_t Appearance::shown(char32_t glyph) const {
    if (glyph < 0x80 || abilities_.glyphs == Glyphs::unicode) {
        return glyph;
    }
    const auto found = stand_ins_.find(glyph);
    if (found != stand_ins_.end()) {
        return found->second;
    }
    return abilities_.glyphs == Glyphs::console && glyph < 0x100 ? glyph : U'?';
}

void Appearance::read_theme(std::string_view name) {
    for (const Words& row : table_rows("themes/" + std::string(name) + ".theme")) {
        styles_[row.at(0)] = read_style(row, abilities_.colours);
    }
}

void Appearance::read_stand_ins() {
    const int column = abilities_.glyphs == Glyphs::console ? 1 : 2;
    for (const Words& row : table_rows("art/glyphs.txt")) {
        for (const char32_t glyph : decode_utf8(row.at(0))) {
            const std::string_view stand_in = row.at(column);
            stand_ins_[glyph] = stand_in == "same" ? glyph : decode_utf8(stand_in).front();
        }
    }
}

}  // namespace arcade::kit
