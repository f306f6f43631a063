#pragma once

#include <functional>

#include "app/store/page_reader.hpp"

namespace arcade::store {

class Database;

/// Takes a database from whichever version it has to this one.
using Upgrade = std::function<void(Database&, int version)>;

/// Fills an empty database with the damaged file's rows, and brings it to the latest version. A row
/// is known by the types of its values, so no two tables or indexes of a version may have the same.
void salvage(PageReader& damaged, Database& empty, int latest_version, const Upgrade& upgrade);

}  // namespace arcade::store
