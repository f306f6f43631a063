#pragma once

#include <string>

namespace arcade::kit {

/// A line that stays in view on every screen, such as that saving fails or that a friend waits.
struct PinnedLine {
    std::string text;
    bool is_warning = false;

    bool operator==(const PinnedLine&) const = default;
};

}  // namespace arcade::kit
