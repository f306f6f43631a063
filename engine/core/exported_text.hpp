#pragma once

#include <optional>
#include <string_view>

// What spreadsheets and web pages put among the lines that are exported or copied from them.

namespace arcade {

/// The #N/A, or #REF! and its like in any language, that stands where a comment would begin.
[[nodiscard]] std::optional<std::string_view> spreadsheet_error_in(std::string_view line);

/// Whether the line only says how the others are to be read: Excel's `sep=;`, or a Markdown fence.
[[nodiscard]] bool is_markup_line(std::string_view line);

}  // namespace arcade
