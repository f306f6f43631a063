#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

struct EntryPopup {
    std::string title;
    /// At most two rows of a small window.
    std::string advice;
    /// What Enter does, in the footer and on the help screen.
    std::string action;
    std::string description;
    /// In graphemes.
    std::size_t longest = 0;
    Size box{44, 7};
    std::function<Status(std::string_view)> accept;
};

/// Takes a line, typed or pasted, and stays until it is accepted.
[[nodiscard]] ScreenPtr entry_screen(EntryPopup popup);

}  // namespace arcade::kit
