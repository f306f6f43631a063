#pragma once

#include <vector>

#include "engine/connect/board.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::connect {

/// The column that the player points at, and the keys that move it.
class Aim {
public:
    /// At the open column nearest the middle.
    explicit Aim(const Board& board);

    [[nodiscard]] Column column() const { return column_; }
    void point_at(Column column) { column_ = column; }

    [[nodiscard]] kit::Binding arrows();
    /// Every letter and digit, so that one past the last column gets a reason. H and L are
    /// arrows where they name no column.
    [[nodiscard]] kit::Binding names();

    /// Enter, Space and ↓.
    [[nodiscard]] static kit::Binding drop(std::function<kit::Transition()> act);

private:
    void step(kit::Key arrow);

    int columns_;
    Column column_;
};

}  // namespace arcade::connect
