#pragma once

namespace arcade::app {

/// Call it first in `main`. A standard descriptor that was closed is filled with one that fails in
/// the same way, so that no file opened later takes its place. `std::cin` gets a buffer that
/// reports errors and tells what it holds, which that of C's stdio does not.
void prepare_standard_streams();

}  // namespace arcade::app
