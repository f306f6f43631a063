#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/kit/canvas.hpp"

// Large capitals in the colours of the logo.

namespace arcade::kit {

/// The cells that the text takes at that scale. Nothing if the terminal cannot show pixels, or if
/// assets/art/letters.txt lacks one of its characters.
[[nodiscard]] std::optional<Size> lettering_size(const Appearance& appearance,
                                                 std::string_view text, int scale);

/// The text has a size. Its five rows take the roles `palette`.1 to `palette`.5.
void draw_lettering(Canvas& canvas, Point corner, std::string_view text, int scale,
                    const std::string& palette = "logo");

/// In the middle of the area, as large as fits. False if it could not be drawn.
bool draw_large_text(Canvas& canvas, Rect area, std::string_view text,
                     const std::string& palette = "logo");

}  // namespace arcade::kit
