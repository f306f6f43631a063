#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ui/control/key.hpp"

namespace arcade::kit {

using control::key;
using control::Key;

/// A key for each of these ASCII characters.
[[nodiscard]] inline std::vector<Key> keys(std::string_view characters) {
    std::vector<Key> result;
    for (const char character : characters) {
        result.push_back(key(character));
    }
    return result;
}

struct Paste {
    std::string text;

    bool operator==(const Paste&) const = default;
};

using Input = std::variant<Key, Paste>;

}  // namespace arcade::kit
