#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/screen.hpp"

// What the stack draws around every screen.

namespace arcade::kit {

void draw_header(Canvas& canvas, const Header& header);

/// As many keys as fit. The last two, help and the way out, give way last.
void draw_footer(Canvas& canvas, const std::vector<Binding>& bindings);

[[nodiscard]] int message_rows(std::string_view message, int width);
/// For showing one after another in a single row. Dots mark where one was cut from the next.
[[nodiscard]] std::vector<std::string> message_pieces(std::string_view message, int width);
void draw_message(Canvas& canvas, Rect area, std::string_view message, std::string_view role);

void draw_too_small(Canvas& canvas, Size needed, std::string_view way_out);

}  // namespace arcade::kit
