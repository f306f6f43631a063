#pragma once

#include <string>

#include "engine/core/record.hpp"

// Maps are kept as JSON objects, which SQLite's own tools can query.

namespace arcade::store {

[[nodiscard]] std::string to_json(const Fields& fields);
[[nodiscard]] std::string to_json(const Tallies& tallies);

// These leave out whatever is malformed.
[[nodiscard]] Fields fields_from_json(const std::string& text);
[[nodiscard]] Tallies tallies_from_json(const std::string& text);

}  // namespace arcade::store
