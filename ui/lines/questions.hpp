#pragma once

#include <string_view>

#include "ui/control/setting.hpp"
#include "ui/lines/console.hpp"

// The rows of a form, as questions. Each shows in brackets the answer that Enter takes.

namespace arcade::lines {

inline constexpr std::string_view how_to_take_the_usual =
    "Press Enter to take the answer in brackets.";

void ask_setting(Console& console, const control::Setting& setting);

}  // namespace arcade::lines
