#pragma once

#include "engine/connect/board.hpp"

namespace arcade::connect {

struct Choice {
    Column column;
    /// No other move is better, and that was proved.
    bool exact = false;
    /// Under the swap rule: it takes the first disc over, and plays no column.
    bool swaps = false;

    bool operator==(const Choice&) const = default;
};

}  // namespace arcade::connect
