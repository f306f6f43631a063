#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace arcade::kit {

/// A grid of characters from an art file: either text, or pixels named by a palette.
struct Picture {
    std::vector<std::u32string> rows;

    [[nodiscard]] Size size() const;
    /// A space outside the picture.
    [[nodiscard]] char32_t at(Point point) const;
};

/// An embedded art file. A line `:: NAME` starts a picture, whose rows follow; `:= C ROLE` gives
/// the pixels written as C a theme role. Before the first picture, other lines are comments.
class ArtFile {
public:
    explicit ArtFile(std::string_view asset_name);

    [[nodiscard]] bool has(const std::string& name) const { return pictures_.contains(name); }

    /// An unknown name throws std::out_of_range.
    [[nodiscard]] const Picture& picture(const std::string& name) const;

    /// Clear for a character that has no role.
    [[nodiscard]] Colour colour(char32_t pixel, const Appearance& appearance) const;

    /// Draws a picture as pixels, each `scale` wide and high. `corner.y` counts half rows.
    void paint(Canvas& canvas, Point corner, const Picture& picture, int scale = 1) const;

private:
    std::map<std::string, Picture> pictures_;
    std::map<char32_t, std::string_view> palette_;
};

/// Draws a picture as text. Spaces at the start of a row are left as they were.
void stamp(Canvas& canvas, Point corner, const Picture& picture, Style style);

}  // namespace arcade::kit
