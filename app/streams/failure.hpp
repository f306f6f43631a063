#pragma once

#include <exception>
#include <iosfwd>
#include <string>

namespace arcade::app {

/// Flushes the stream, and throws if anything written to it was lost.
void finish_output(std::ostream& out);

/// What to tell the user of an exception that ends the program.
[[nodiscard]] std::string explain_failure(const std::exception& failure);

}  // namespace arcade::app
