#pragma once

#include <string>
#include <string_view>

namespace arcade::host {

/// The narrowest window that the arcade plays in. Until a guest is in, theirs is not known.
inline constexpr int narrowest_window = 40;

/// The text with its long lines broken between words, which a terminal would not do. Each keeps its
/// indent.
[[nodiscard]] std::string wrapped(std::string_view text, int columns);

}  // namespace arcade::host
