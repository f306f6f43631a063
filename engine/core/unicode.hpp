#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// The combining marks that one letter keeps. It is all that ncurses stores, and enough for names.
inline constexpr std::size_t most_marks = 4;

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::u32string decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view text);

/// What a reader counts as characters: each letter together with its marks.
[[nodiscard]] std::vector<std::string_view> graphemes(std::string_view text);
[[nodiscard]] std::string_view first_graphemes(std::string_view text, std::size_t count);

/// The cells that a terminal gives a character: 0, 1 or 2.
[[nodiscard]] int width_of(char32_t character);
[[nodiscard]] int width_of(std::string_view text);

/// False for U+FFFD, and for control and format characters other than the two joiners.
[[nodiscard]] bool is_printable(char32_t character);
/// It has no glyph of its own, like a joiner or a variation selector.
[[nodiscard]] bool is_invisible(char32_t character);

/// Safe to send to a terminal. Broken UTF-8, what is not printable, a mark with no letter before
/// it and a joiner after ASCII become '?'. Marks beyond `most_marks` on a letter are dropped.
[[nodiscard]] std::string printable(std::string_view text);

/// With letters and their marks composed where Unicode has one character for both.
[[nodiscard]] std::string to_nfc(std::string_view text);

}  // namespace arcade
