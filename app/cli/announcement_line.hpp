#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/motion.hpp"

namespace arcade::app {

/// Shows announcements one after another in a single row, a long one a piece at a time, so that
/// even the smallest window keeps all of its game in view.
class AnnouncementLine {
public:
    static constexpr kit::Millis time_for_a_piece = 4000;
    /// Unless another is waiting, a short one is repeated for this long.
    static constexpr kit::Millis least_time = 15'000;

    void add(const std::vector<std::string>& announcements);
    [[nodiscard]] bool is_showing() const { return !waiting_.empty(); }
    /// For a window of that width. Empty once all have had their time.
    [[nodiscard]] std::string piece_at(kit::Millis now, int width);

private:
    std::deque<std::string> waiting_;
    /// When the first of them was first shown.
    std::optional<kit::Millis> since_;
};

}  // namespace arcade::app
