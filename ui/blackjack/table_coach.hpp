#pragma once

#include <functional>
#include <optional>

#include "engine/core/archive.hpp"
#include "ui/blackjack/coach_panel.hpp"
#include "ui/control/worker.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::blackjack {

/// The coach at the casino table, who judges every move whether or not it is shown.
class TableCoach {
public:
    TableCoach(control::Worker& worker, Preferences& preferences, const Rules& rules);

    /// Works the chart out now, so that no move has to wait for it.
    void prepare(const SeatView& game) { judge(game); }

    /// A new choice is before the player. If the panel is shown, work on it starts.
    void consider(const SeatView& game);

    /// The player has no choice to make, while others play.
    void rest();

    /// Collects the work. Call it only when the cards are at rest.
    void catch_up(const SeatView& game);

    /// The move with its note and its grade.
    [[nodiscard]] CasinoMove graded(const SeatView& game, CasinoMove move);

    /// A move that has been played. What there is to say of it is kept until the next round.
    /// `split_hand` counts from 1, and is 0 where there was only one hand.
    void note(const CasinoMove& move, Money bet, int split_hand);

    /// The round's last comment, shortened to that width; empty if there is none.
    [[nodiscard]] std::string comment_within(int width) const;

    /// The player has looked up the answer to this choice.
    void assist() { assisted_ = true; }

    [[nodiscard]] const Coaching& coaching() const { return coaching_; }
    [[nodiscard]] const CoachSettings& settings() const { return settings_; }
    [[nodiscard]] bool shown() const { return settings_.mode == CoachSettings::Mode::always; }

    /// They are remembered for later games.
    void change(const CoachSettings& settings, const SeatView& game);
    /// Shows the panel, or goes back to how the coach was before.
    void toggle(const SeatView& game);

private:
    /// If the player was quicker than the background, it is made here.
    const Judge& judge(const SeatView& game);
    void drop_assessment();
    void start_assessment(const SeatView& game);

    control::Worker& worker_;
    Preferences& preferences_;
    CoachSettings settings_;
    CoachSettings::Mode when_hidden_ = CoachSettings::Mode::errors;
    control::Job<std::optional<Chart>> chart_job_;
    std::optional<Judge> judge_;
    control::Job<Assessment> assessment_job_;
    Coaching coaching_;
    bool resting_ = false;
    bool assisted_ = false;
    CasinoMove noted_;
    Money bet_;
    int split_hand_ = 0;
};

/// The form for the settings. `changed` gets them when the player leaves it by its button.
[[nodiscard]] kit::ScreenPtr coach_settings_screen(
    const CoachSettings& settings, std::function<void(const CoachSettings&)> changed);

}  // namespace arcade::blackjack
