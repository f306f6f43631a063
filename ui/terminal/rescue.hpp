#pragma once

#include <string_view>

namespace arcade::terminal {

/// While it lives, a crash first puts the terminal back as it was when this was made.
class CrashRescue {
public:
    CrashRescue();
    ~CrashRescue();
    CrashRescue(const CrashRescue&) = delete;
    CrashRescue& operator=(const CrashRescue&) = delete;

    /// What to send to get the normal screen and cursor back.
    static void set_farewell(std::string_view bytes);
};

}  // namespace arcade::terminal
