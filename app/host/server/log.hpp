#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::host {

/// Tells the owner what happens, a dated line at a time, on standard output. A line is dropped
/// rather than waited for, so that a paused terminal or a full pipe keeps nobody out.
class Log {
public:
    /// Says what has been held back, if the host ends before it has started.
    ~Log();

    void write(std::string_view message);
    /// Until this, lines are held back, since the invitation comes first.
    void open();

private:
    std::optional<std::vector<std::string>> held_{std::in_place};
    long dropped_ = 0;
};

/// Whether standard output goes to systemd's journal, where it is kept and others may read it.
[[nodiscard]] bool output_is_journal();

}  // namespace arcade::host
