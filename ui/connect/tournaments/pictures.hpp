#pragma once

#include <optional>
#include <vector>

#include "engine/connect/hosted/match.hpp"
#include "ui/connect/tournaments/controller.hpp"

namespace arcade::tournament {

/// The leading games in play. A move wakes only those in its room, so these are read by the clock.
class LiveBoards {
public:
    /// Reads as many as fit that area, if it is time.
    void tick(const TournamentController& controller, kit::Size area, kit::Millis real_time);
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const { return wait_; }

    [[nodiscard]] bool empty() const { return matches_.empty(); }
    void draw(kit::Canvas& canvas, kit::Rect area) const;

private:
    std::vector<connect::Match> matches_;
    Snapshot seen_;
    kit::Size area_;
    int columns_ = 1;
    bool are_small_ = false;
    kit::Millis due_ = 0;
    std::optional<kit::Millis> wait_;
};

void draw_podium(kit::Canvas& canvas, kit::Rect area, const Tournament& tournament);

/// Its terms and its rules, in the middle of the area, for when there is no board to show.
void draw_programme(kit::Canvas& canvas, kit::Rect area, const Venue& venue, const Options& options,
                    const std::vector<std::string>& more = {});

}  // namespace arcade::tournament
