#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/lines/console.hpp"

namespace arcade::lines {

struct MenuItem {
    /// "1" or "Q".
    std::string key;
    std::string label;
    /// In lower case: what may be typed besides the key and the label.
    std::vector<std::string> other_names;
};

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
    std::string_view indent;
    /// The key that an empty line stands for, if any.
    std::string default_key;
};

/// Shows the menu, and returns the index of the item chosen.
int choose(Console& console, const Menu& menu);

}  // namespace arcade::lines
