#pragma once

#include <string_view>
#include <vector>

namespace arcade::app {

/// Each is a whole program on the standard streams, and returns its exit status.
int run_connect_four(const std::vector<std::string_view>& arguments);
int run_connect_n(const std::vector<std::string_view>& arguments);

}  // namespace arcade::app
