#pragma once

#include <string_view>

#include <fmt/core.h>

namespace arcade::bench {

/// Prints figures, a row each, and remembers whether all kept to their limits.
class Table {
public:
    static void note(std::string_view what, double value, std::string_view unit) {
        fmt::print("{:<58}{:>10.{}f} {}\n", what, value, decimals(unit), unit);
    }

    void limit(std::string_view what, double value, std::string_view unit, double most) {
        fmt::print("{:<58}{:>10.{}f} {:<6} at most {}{}\n", what, value, decimals(unit), unit, most,
                   value <= most ? "" : "  MISSED");
        all_held_ = all_held_ && value <= most;
    }

    [[nodiscard]] bool all_held() const { return all_held_; }

private:
    static int decimals(std::string_view unit) { return unit == "bytes" || unit.empty() ? 0 : 3; }

    bool all_held_ = true;
};

}  // namespace arcade::bench
