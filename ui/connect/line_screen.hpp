#pragma once

#include <string>
#include <vector>

#include "ui/connect/screens.hpp"

namespace arcade::connect {

/// Best play from a position in a review.
struct ShownLine {
    /// For the header: "the better move".
    std::string title;
    /// The first move, and then what the line shows.
    std::string heading;
    std::string outlook;
    std::vector<Column> moves;
    /// The game that is offered instead. The line starts where it does.
    Options retry;
};

/// Plays out the line over its review.
[[nodiscard]] kit::ScreenPtr line_screen(ShownLine line, const Services& services);

/// Starts that game in place of the top `screens`.
[[nodiscard]] kit::Binding retry_binding(std::vector<kit::Key> keys, std::string label,
                                         const Options& retry, const Services& services,
                                         int screens = 1);

}  // namespace arcade::connect
