#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// Without the white space, no-break spaces included, at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// ASCII letters only; other bytes stay as they are.
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string upper_case(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);

/// The non-empty pieces between any of the separators.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// Every line, empty ones too, without its line feed.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::u32string decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view text);

/// Safe to send to a terminal: control characters and broken UTF-8 become '?'.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's text for an error message: printable, cut short if long, and in quotes.
[[nodiscard]] std::string quote(std::string_view text);

/// "1,234,567".
[[nodiscard]] std::string with_commas(std::int64_t number);

/// "1 card", "2 cards".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// A whole decimal number and nothing else, if it fits the type.
template <class Integer = int>
[[nodiscard]] std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const char* const begin = text.data();
    const auto [end, problem] = std::from_chars(begin, begin + text.size(), value);
    if (problem != std::errc{} || end != begin + text.size()) {
        return std::nullopt;
    }
    return value;
}

}  // namespace arcade
