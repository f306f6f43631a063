#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/unicode.hpp"

namespace arcade::kit {

using arcade::width_of;

/// A word that is wider than this is taken for a name.
inline constexpr int widest_word = 12;

/// The text, cut to that width with an ellipsis if it is longer. Long names are cut first, so that
/// "… wins!" keeps its end.
[[nodiscard]] std::string shorten(std::string_view text, int width);

/// The text, with each long name cut to that width.
[[nodiscard]] std::string shorten_names(std::string_view text, int width = widest_word);

/// Breaks a paragraph between words, and within one that is longer than a line. An empty paragraph
/// gives one empty line.
[[nodiscard]] std::vector<std::string> wrap(std::string_view paragraph, int width);

/// How many lines `wrap` makes of it.
[[nodiscard]] int wrapped_rows(std::string_view paragraph, int width);

}  // namespace arcade::kit
