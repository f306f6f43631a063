#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "engine/core/archive.hpp"

namespace arcade::app {

// What `arcade stats` adds to the casino table's record.
[[nodiscard]] std::string casino_stats_text(const Totals& totals);
void add_casino_stats(const Totals& totals, nlohmann::ordered_json& record);

}  // namespace arcade::app
