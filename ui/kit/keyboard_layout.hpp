#pragma once

#include <optional>

#include "ui/kit/key.hpp"

namespace arcade::kit {

/// The Latin letter in the same place as this Cyrillic, Greek or Hebrew one.
[[nodiscard]] std::optional<Key> latin_letter_at(Key pressed);

/// The digit on the key that sends this character, without Shift, on a French keyboard.
[[nodiscard]] std::optional<Key> french_digit_at(Key pressed);

/// A letter, or a mark on one, of a script other than Latin.
[[nodiscard]] bool is_non_latin(Key pressed);

/// The arrow that h, j, k or l stands for in vi.
[[nodiscard]] std::optional<Key> vi_arrow(Key pressed);

}  // namespace arcade::kit
