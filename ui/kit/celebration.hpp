#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "ui/kit/canvas.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::kit {

/// A banner and a burst of confetti. A screen keeps one, draws it last, and returns `end()` from
/// Screen::celebration_end. The default one is long over.
class Celebration {
public:
    static constexpr Millis length = 1600;

    Celebration() = default;
    /// It may start in the future, such as when the dice will have stopped.
    Celebration(std::string banner, Millis start)
        : banner_(std::move(banner)), span_{start, length} {}

    [[nodiscard]] Millis end() const { return span_.end(); }
    [[nodiscard]] bool showing(Millis now) const { return now >= span_.start && !span_.over(now); }

    /// The banner hides the middle of `banner_area`, so choose one that does not hold the result.
    /// The confetti flies from there over `area`. It lands only on bare ground, and not in
    /// `spared`.
    void draw(Canvas& canvas, Rect area, Rect banner_area, Millis now, Rect spared = {}) const;

private:
    std::string banner_;
    Span span_;
};

/// The text on a plate in the middle of the area: in large letters if they fit, or else on one row.
void draw_banner(Canvas& canvas, Rect area, std::string_view text);

}  // namespace arcade::kit
