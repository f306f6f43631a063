#pragma once

namespace arcade::terminal {

/// Lets the program end though the terminal has stopped reading, when ncurses would wait in
/// `write` for ever. It needs a CrashHandler, and one lives at a time.
class StallGuard {
public:
    StallGuard();
    ~StallGuard();
    StallGuard(const StallGuard&) = delete;
    StallGuard& operator=(const StallGuard&) = delete;

    /// From now on it looks a few times a second. If the terminal has no room, it is restored as
    /// after a crash, and all later output is discarded. Safe in a signal handler.
    static void arm();

    [[nodiscard]] static bool gave_up();
};

}  // namespace arcade::terminal
