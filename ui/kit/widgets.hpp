#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace arcade::kit {

enum class Border { light, heavy };

/// A border along the rectangle's own edge.
void draw_frame(Canvas& canvas, Rect area, std::string_view role, Border border = Border::light);

/// Wraps the text into the area, and returns the rows that it took. Dots mark a cut.
int draw_paragraph(Canvas& canvas, Rect area, std::string_view text, std::string_view role,
                   Align align = Align::left);

/// A label with a cell of padding on each side. A selected one is lit, and gets the cursor.
/// Returns the point after it.
Point draw_button(Canvas& canvas, Point point, std::string_view label, bool selected,
                  std::string_view role = "text");

/// One stretch of a bar: its share of the whole row, from 0 to 1.
struct Segment {
    double share = 0;
    std::string_view role;
    /// Tells the stretches apart where there is no colour.
    char32_t glyph = U'█';
};

void draw_bar(Canvas& canvas, Rect row, std::span<const Segment> segments);

/// The first of `count` rows to show in `visible` ones, so that the selected one is in view.
[[nodiscard]] int first_visible(int selected, int count, int visible);

/// Arrows at the area's right edge where there is more above or below.
void draw_scroll_marks(Canvas& canvas, Rect area, int first, int count);

/// The index that far on, going round at either end.
[[nodiscard]] constexpr int cycle(int index, int step, int count) {
    return ((index + step) % count + count) % count;
}

/// The choice that far on from the current one.
template <class Choices, class Choice>
[[nodiscard]] auto cycle_through(const Choices& choices, const Choice& current, int step) {
    const auto index = std::ranges::find(choices, current) - choices.begin();
    return choices[cycle(static_cast<int>(index), step, static_cast<int>(choices.size()))];
}

}  // namespace arcade::kit
