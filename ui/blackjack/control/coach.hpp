#pragma once

#include <optional>
#include <string>

#include "engine/blackjack/review/comments.hpp"
#include "ui/blackjack/control/indices_job.hpp"

namespace arcade::blackjack {

/// The coach at a casino table, who judges every move whether or not it speaks.
class Coach {
public:
    explicit Coach(const control::Services& services)
        : services_(services), settings_(CoachSettings::recall(services.preferences)) {}
    // Its judge points at it.
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;

    [[nodiscard]] const CoachSettings& settings() const { return settings_; }
    [[nodiscard]] bool always_on() const { return settings_.mode == CoachSettings::Mode::always; }
    /// They are remembered for later games.
    void change(const CoachSettings& settings);
    /// The settings with the coach always on, or else as it was before that.
    [[nodiscard]] CoachSettings toggled() const;

    /// Starts on the chart in the background, so that no move has to wait for it.
    void prepare(const Rules& rules);
    /// The same for the indices, if the player is judged by a count. Once they are ready, a later
    /// call has them remembered. Returns whether the background is still at work on them.
    bool prepare_indices(const Rules& rules);
    /// What the background has not made yet is made here, when it is needed.
    const Judge& judge(const Rules& rules);

    /// A move that has been played. What there is to say of it is kept until the next bet.
    /// `split_hand` counts from 1, and is 0 where there was only one hand.
    void note(const CasinoMove& move, Money bet, int split_hand);
    void forget_round() { noted_ = {}; }
    /// The round's last comment, shortened to that width; empty if there is none.
    [[nodiscard]] std::string comment_within(int width) const;
    /// Whether that comment is on an error.
    [[nodiscard]] bool has_correction() const { return !criticism(noted_, bet_).empty(); }

private:
    IndicesJob& indices_job(const Rules& rules, const CountingSystem& system);

    control::Services services_;
    CoachSettings settings_;
    CoachSettings::Mode when_hidden_ = CoachSettings::Mode::errors;
    control::Job<std::optional<Chart>> chart_job_;
    std::optional<IndicesJob> indices_job_;
    std::optional<Judge> judge_;
    CasinoMove noted_;
    Money bet_;
    int split_hand_ = 0;
};

/// The chart for those rules, worked out in the background.
[[nodiscard]] control::Job<std::optional<Chart>> chart_job(control::Worker& worker,
                                                           const Rules& rules);

}  // namespace arcade::blackjack
