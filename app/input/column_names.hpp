#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "app/input/question.hpp"

// Finding columns by the names in a table's header.

namespace arcade::app {

/// In lower case, and with a space for an underscore, a dash or a line break.
[[nodiscard]] std::string plain_name(std::string_view name);

[[nodiscard]] bool is_among(std::string_view name, std::initializer_list<std::string_view> names);

/// The columns that have any of the wanted names.
[[nodiscard]] Columns columns_named(const Cells& names,
                                    std::initializer_list<std::string_view> wanted);

/// Each family of columns such as m1, m2 and m3, in order, under its stem. The numbers start at 0
/// or 1, and have no gap.
[[nodiscard]] std::map<std::string, Columns> numbered_columns(const Cells& names);

/// The columns that --field means: a name, a family's stem, or a list of names and ranges such as
/// `a,c..f`. None unless it fits the header in just one way.
[[nodiscard]] Columns columns_of_field(const Cells& names, std::string_view field);

}  // namespace arcade::app
