#pragma once

#include <string_view>

namespace arcade::host {

/// Tells the owner what happens, a dated line at a time, on standard output. A line is dropped
/// rather than waited for, so that a paused terminal or a full pipe keeps nobody out.
class Log {
public:
    void write(std::string_view message);

private:
    long dropped_ = 0;
};

/// Whether standard output goes to systemd's journal, where it is kept and others may read it.
[[nodiscard]] bool output_is_journal();

}  // namespace arcade::host
