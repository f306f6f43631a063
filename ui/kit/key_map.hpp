#pragma once

#include <string_view>
#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

/// The first binding that takes the key, or null.
[[nodiscard]] const Binding* find_binding(const std::vector<Binding>& bindings, Key pressed);

/// Whether the up and down arrows play here, and do not just select or scroll.
[[nodiscard]] bool arrows_play(const std::vector<Binding>& bindings);

/// Finds the key that a player meant, when the screen has no use for the one that was sent.
class KeyMap {
public:
    /// Call it with each key, before the others.
    void note(const std::vector<Binding>& bindings, Key pressed);

    [[nodiscard]] Key meant(const std::vector<Binding>& bindings, Key pressed) const;

    /// What to say of a key that did nothing, if the keyboard's layout may be why.
    [[nodiscard]] static std::string_view advice(const std::vector<Binding>& bindings, Key pressed);

private:
    /// Set by & or é, and cleared by a digit. Until then ' or - is more likely a slip than a digit.
    bool french_ = false;
};

}  // namespace arcade::kit
