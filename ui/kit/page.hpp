#pragma once

#include <string>
#include <string_view>

#include "ui/kit/canvas.hpp"

// What a large window adds to a page of text: a title in large letters, and frames.

namespace arcade::kit {

struct Page {
    /// Empty unless the window is large.
    Rect title;
    Rect body;

    [[nodiscard]] bool large() const { return title.height > 0; }
};

/// In a large window, a body of at most that size under its title. In any other, all of the area.
[[nodiscard]] Page lay_out_page(Rect area, Size body);

/// On the tables' cloth, where the logo's colours may be lost, the palette is "banner".
void draw_title(Canvas& canvas, const Page& page, std::string_view title,
                const std::string& palette = "logo");

/// What is left of a box within its frame and a margin.
[[nodiscard]] constexpr Rect inside_frame(Rect box) {
    return box.inset(2, 1);
}

void draw_frame_around(Canvas& canvas, Rect inside);

/// What is written on a page of one part: all of a small window but a margin, and in a large one
/// the inside of a frame. Draws that frame and the title.
Rect draw_framed_page(Canvas& canvas, Rect area, std::string_view title, Size body);

}  // namespace arcade::kit
