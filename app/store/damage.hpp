#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace SQLite {
class Exception;
}  // namespace SQLite

namespace arcade::store {

class Database;

/// Why a file cannot be used.
enum class Fault { none, disk_full, locked, damaged, other };

/// Only SQLite's own finding of corruption is damage. Tables that we do not expect are not.
[[nodiscard]] Fault fault_in(const SQLite::Exception& failure);

enum class Check {
    /// Every page.
    pages,
    /// That, and that each index agrees with its table, which takes several times as long.
    indexes,
};

/// SQLite's words for what is wrong with the file, if anything. Throws if it cannot be examined.
[[nodiscard]] std::optional<std::string> find_damage(const std::string& path, Check check,
                                                     std::chrono::milliseconds wait);

/// Fills an empty database, given the path of the damaged file's copy.
using Refill = std::function<void(const std::string& damaged, Database& empty)>;

/// Copies a damaged file to PATH.damaged-N, whose name it returns, and gives the file the contents
/// that `refill` makes. That is one transaction, so other programs can keep the file open, as
/// confined ones must. Throws, with the file as it was, if there is no room or it stays locked.
std::string set_aside_and_refill(const std::string& path, std::chrono::milliseconds wait,
                                 const Refill& refill);

}  // namespace arcade::store
