#pragma once

#include <string_view>

namespace arcade::terminal {

/// Whether a write to standard output would start at once.
[[nodiscard]] bool output_has_room();

/// While it lives, a crash first puts the terminal back as it was when this was made.
class CrashHandler {
public:
    CrashHandler();
    ~CrashHandler();
    CrashHandler(const CrashHandler&) = delete;
    CrashHandler& operator=(const CrashHandler&) = delete;

    /// What to send to get the normal screen and cursor back.
    static void set_reset_sequence(std::string_view bytes);

    /// Never waits, and is safe in a signal handler.
    static void restore_terminal();
};

}  // namespace arcade::terminal
