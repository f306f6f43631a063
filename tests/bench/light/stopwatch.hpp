#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/e2e/harness/pty.hpp"

// Times are taken on the bare pseudo-terminal, with the emulator kept out of the way.

namespace arcade::bench {

/// A program's answer to something, in milliseconds from when that began.
struct Answer {
    double first_byte = 0;
    double last_byte = 0;
    std::string bytes;
};

[[nodiscard]] double now_ms();

/// Everything that the program writes until it has been silent for so long. Throws if there is
/// nothing at all.
Answer listen(const test::Pty& pty, double since, int silence_ms);

Answer press(const test::Pty& pty, std::string_view keys, int silence_ms);

/// From before `fork` to the last byte of the first frame.
[[nodiscard]] double time_to_first_frame(const test::Launch& launch);

[[nodiscard]] double median(std::vector<double> values);

}  // namespace arcade::bench
