#pragma once

#include <string_view>

namespace arcade::terminal {

/// Judged by the name alone, since ssh forwards names that the host may not have installed.
[[nodiscard]] bool is_utf8_locale(std::string_view name);

}  // namespace arcade::terminal
