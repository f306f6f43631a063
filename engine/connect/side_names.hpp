#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "engine/connect/board.hpp"

namespace arcade::connect {

/// What sentences call the two sides: O and X or, beside discs that have no marks, their colours.
class SideNames {
public:
    SideNames() = default;
    SideNames(std::string o, std::string x) : names_{std::move(o), std::move(x)} {}

    /// "O", or "Red".
    [[nodiscard]] const std::string& of(Side side) const { return names_[static_cast<int>(side)]; }
    /// For somebody who gave no name: "Player O", or "Red".
    [[nodiscard]] std::string player(Side side) const;

    /// The engine's sentences and the lessons are written with O and X, and have "column" before
    /// either letter where it is a column's. The text must not hold a person's name.
    [[nodiscard]] std::string reword(std::string_view text) const;

private:
    std::array<std::string, 2> names_{"O", "X"};
};

}  // namespace arcade::connect
