#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ui/kit/key.hpp"

namespace arcade::kit {

/// Of what the games call the player.
inline constexpr std::size_t longest_name = 16;

/// Edits a line of at most `longest` graphemes with a character, or with Backspace, which erases
/// the last letter together with its marks.
void type_text(std::string& text, Key pressed, std::size_t longest);
void paste_text(std::string& text, std::string_view pasted, std::size_t longest);

}  // namespace arcade::kit
