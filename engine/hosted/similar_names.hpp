#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcade::hosted {

/// Up to three of the names that someone who typed this may have meant, the likeliest first.
[[nodiscard]] std::vector<std::string> similar_names(std::string_view typed,
                                                     const std::vector<std::string>& names);

}  // namespace arcade::hosted
