#include "ui/dice/call_keys.hpp"

#include <algorithm>

namespace arcade::dice {

kit::Binding call_arrows(Call& call) {
    return {{kit::Key::left, kit::Key::right},
            "←→",
            "call",
            "Choose Low, Sevens or High",
            [&call](kit::Key pressed) {
                call = all_calls[std::clamp(static_cast<int>(call) + direction_of(pressed), 0, 2)];
                return kit::Transition{};
            }};
}

kit::Binding call_letters(Call& call) {
    return {kit::keys("lsh"), "L S H", "", "Call Low, Sevens or High", [&call](kit::Key pressed) {
                call = *parse_call(std::string(1, static_cast<char>(character_of(pressed))));
                return kit::Transition{};
            }};
}

}  // namespace arcade::dice
