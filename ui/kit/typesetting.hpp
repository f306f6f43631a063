#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcade::kit {

/// The cells that a character takes: 0, 1 or 2.
[[nodiscard]] int width_of(char32_t character);
[[nodiscard]] int width_of(std::string_view text);

/// The text, cut to that width with an ellipsis if it is longer.
[[nodiscard]] std::string shorten(std::string_view text, int width);

/// Breaks a paragraph between words. An empty one gives one empty line.
[[nodiscard]] std::vector<std::string> wrap(std::string_view paragraph, int width);

}  // namespace arcade::kit
