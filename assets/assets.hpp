#pragma once

#include <string_view>

namespace arcade {

/// The bytes of an embedded file, named by its path below assets/, such as "themes/classic.theme".
/// They are aligned to 16 and live as long as the program. An unknown name throws
/// std::out_of_range.
[[nodiscard]] std::string_view asset(std::string_view name);

}  // namespace arcade
