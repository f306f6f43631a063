#pragma once

#include <optional>
#include <string>

namespace SQLite {
class Exception;
}  // namespace SQLite

namespace arcade::store {

/// Only SQLite's own finding of corruption counts. Tables that we do not expect are not damage.
[[nodiscard]] bool is_damage(const SQLite::Exception& failure);

/// Renames the file and its journals, and returns the suffix that they were given.
[[nodiscard]] std::optional<std::string> set_aside(const std::string& path);

}  // namespace arcade::store
