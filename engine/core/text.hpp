#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/unicode.hpp"

namespace arcade {

/// Without the white space, no-break spaces included, at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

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
