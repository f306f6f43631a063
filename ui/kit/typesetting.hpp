#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/unicode.hpp"

namespace arcade::kit {

using arcade::width_of;

/// The text, cut to that width with an ellipsis if it is longer.
[[nodiscard]] std::string shorten(std::string_view text, int width);

/// Breaks a paragraph between words, and within one that is longer than a line. An empty paragraph
/// gives one empty line.
[[nodiscard]] std::vector<std::string> wrap(std::string_view paragraph, int width);

/// How many lines `wrap` makes of it.
[[nodiscard]] int wrapped_rows(std::string_view paragraph, int width);

}  // namespace arcade::kit
