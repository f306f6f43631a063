#pragma once

#include <string>

namespace arcade {

/// One of nlohmann's values on one line. Bytes that are not UTF-8, as a name or a command line may
/// have, become U+FFFD.
template <class Json>
[[nodiscard]] std::string json_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace arcade
