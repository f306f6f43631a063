#pragma once

#include <optional>
#include <string>

#include "ui/kit/appearance.hpp"

namespace arcade::terminal {

/// What is known of the terminal before it is touched.
struct Profile {
    /// Its terminfo name, or that of the stand-in for an unknown one.
    std::string type;
    kit::Abilities abilities;
    /// Colours from this number up are RGB values, and those below it are of the palette.
    std::optional<int> rgb_from;
    /// It is at the far end of an SSH connection.
    bool remote = false;
};

/// None if standard input and output are not a terminal that can show a full screen. Also puts
/// the process in a UTF-8 locale, whatever the environment's is.
[[nodiscard]] std::optional<Profile> probe();

}  // namespace arcade::terminal
