#pragma once

#include <cstddef>
#include <string_view>

#include "app/commands/command.hpp"

namespace arcade::app {

/// One line on standard error that says how long work is going, and is gone when the work is.
/// Nothing is written unless that is a terminal.
class StatusLine {
public:
    explicit StatusLine(const Streams& streams) : streams_(streams) {}
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine();

    [[nodiscard]] bool visible() const { return streams_.err_is_terminal; }

    /// In place of what it showed before.
    void show(std::string_view text);

private:
    const Streams& streams_;
    std::size_t width_ = 0;
};

}  // namespace arcade::app
