#pragma once

#include <string>
#include <string_view>

// The forms in which names are compared. They can change with ICU's version, and are never stored.

namespace arcade::host {

/// The same whatever the case, composition, width or invisible characters: Unicode's identifier
/// caseless match.
[[nodiscard]] std::string caseless(std::string_view text);

/// The same for texts that look alike, as UTS #39 defines it.
[[nodiscard]] std::string skeleton(std::string_view text);

}  // namespace arcade::host
