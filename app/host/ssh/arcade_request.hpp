#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "app/host/ssh/environment.hpp"

namespace arcade::host {

/// How long an arcade has to end once it is asked.
inline constexpr std::chrono::seconds arcade_grace{3};

struct WindowSize {
    int columns = 0;
    int rows = 0;

    bool operator==(const WindowSize&) const = default;
};

/// Does nothing to what is not a terminal.
void set_window_size(int terminal, WindowSize window);

/// All the say that a connection has in how its guest's arcade is started.
struct ArcadeRequest {
    std::string command;
    /// With one the arcade is on a pty, and otherwise on three pipes.
    std::optional<WindowSize> window;
    Environment environment;

    [[nodiscard]] std::string encode() const;
    /// Any text makes a harmless request, since the sender may have been broken into.
    [[nodiscard]] static ArcadeRequest decode(std::string_view text);
};

}  // namespace arcade::host
