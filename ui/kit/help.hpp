#pragma once

#include <string_view>
#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// A page of assets/help/, followed by the keys. In a page each line is a paragraph; one that
/// starts with "# " is a heading, and one with "- " or "1. " is an item of a list.
[[nodiscard]] ScreenPtr help_screen(std::string_view page, const std::vector<Binding>& bindings);

}  // namespace arcade::kit
