#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcade::host {

/// The path of arcade-host or arcade-guest: beside the running program, or else where they are
/// installed. Throws if it cannot be run.
[[nodiscard]] std::string helper_program(std::string_view name);

/// The null-terminated array that `exec` takes, which points into the strings.
[[nodiscard]] std::vector<char*> exec_array(std::vector<std::string>& strings);

/// To the most that the system allows. Each connection takes one, and the usual limit is 1,024.
void raise_descriptor_limit();

}  // namespace arcade::host
