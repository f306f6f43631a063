#pragma once

#include <charconv>
#include <cmath>
#include <memory>
#include <optional>
#include <string_view>

namespace arcade {

/// The finite number that the whole text is, whatever the locale.
[[nodiscard]] inline std::optional<double> parse_decimal(
    std::string_view text, std::chars_format format = std::chars_format::general) {
    double number = 0;
    const char* const end = std::to_address(text.end());
    const auto read = std::from_chars(std::to_address(text.begin()), end, number, format);
    return read.ec == std::errc{} && read.ptr == end && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

}  // namespace arcade
