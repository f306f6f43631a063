#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace arcade {

/// "hit", "hit or stand", "hit, stand or double".
template <class Text>
[[nodiscard]] std::string either(const std::vector<Text>& choices) {
    std::string text;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const char* const joint = i + 1 == choices.size() ? " or " : ", ";
        text.append(i == 0 ? "" : joint).append(choices[i]);
    }
    return text;
}

}  // namespace arcade
