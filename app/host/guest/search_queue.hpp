#pragma once

#include <string>

#include "engine/connect/computer/oracle.hpp"

namespace arcade::app {

/// Each has a table of 16 MB, so this bounds the solver's memory for the whole arcade.
inline constexpr int searches_at_once = 8;

/// Runs searches at low priority, sharing the places among all the guests of that host.
[[nodiscard]] connect::SearchQueue search_queue(const std::string& host_folder);

}  // namespace arcade::app
