#include "ui/connect/screens/board/aim.hpp"

#include <fmt/core.h>

#include "engine/connect/notation.hpp"

namespace arcade::connect {

using kit::Key;

kit::Binding Aim::arrows() {
    return {{Key::left, Key::right}, "←→", "aim", "Aim at the next column", [this](Key pressed) {
                column_.index = std::clamp(column_.index + direction_of(pressed), 0, columns_ - 1);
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
                if (!named) {
                    return kit::Transition::refuse(named.error());
                }
                column_ = *named;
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
