#pragma once

#include "tests/bench/table.hpp"

namespace arcade::bench {

/// On a host with 100 MB of games and a guest who makes 50 moves a second: a backup, then a reader
/// who stays until the log is long, then a restore and a rescue.
void report_busy_file(Table& table);

}  // namespace arcade::bench
