#include "ui/connect/screens/board/aim.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "ui/kit/keyboard_layout.hpp"

namespace arcade::connect {

using kit::Key;

Aim::Aim(const Board& board) : columns_(board.shape().columns), column_{columns_ / 2} {
    const auto unsuitability = [&](Column column) {
        return std::pair(!board.landing(column), std::abs(column.index - columns_ / 2));
    };
    for (int index = 0; index < columns_; ++index) {
        column_ = std::ranges::min(column_, Column{index}, {}, unsuitability);
    }
}

void Aim::step(Key arrow) {
    column_.index = std::clamp(column_.index + direction_of(arrow), 0, columns_ - 1);
}

kit::Binding Aim::arrows() {
    return {{Key::left, Key::right}, "←→", "aim", "Aim at the next column", [this](Key pressed) {
                step(pressed);
                return kit::Transition{};
            }};
}

kit::Binding Aim::names() {
    return {kit::keys("abcdefghijklmnopqrstuvwxyz0123456789"),
            fmt::format("A-{} 1-{}", Column{columns_ - 1}.letter(), std::min(columns_, 9)), "",
            "Aim at that column", [this](Key pressed) {
                const Result<Column> named =
                    parse_column(std::string(1, static_cast<char>(character_of(pressed))),
                                 {.columns = columns_});
                const Key arrow = kit::vi_arrow(unshifted(pressed)).value_or(pressed);
                if (named) {
                    column_ = *named;
                } else if (arrow == Key::left || arrow == Key::right) {
                    step(arrow);
                } else {
                    return kit::Transition::refuse(named.error());
                }
                return kit::Transition{};
            }};
}

kit::Binding Aim::drop(std::function<kit::Transition()> act) {
    return {{Key::enter, Key::space, Key::down},
            "Enter",
            "drop",
            "Drop the disc; Space and ↓ do too",
            [act = std::move(act)](Key) { return act(); }};
}

}  // namespace arcade::connect
