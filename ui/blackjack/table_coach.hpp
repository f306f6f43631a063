#pragma once

#include "engine/core/archive.hpp"
#include "ui/blackjack/coach_panel.hpp"
#include "ui/kit/worker.hpp"

namespace arcade::blackjack {

/// The coach who stands at the casino table, and judges every move whether or not it is shown.
class TableCoach {
public:
    TableCoach(kit::Worker& worker, Preferences& preferences);

    /// Starts to work out the player's next choice in the background.
    void consider(const CasinoGame& game);

    /// Collects that work. Call it only when the cards are at rest.
    void catch_up(const CasinoGame& game);

    /// The move with its note. If the player was quicker than the background, it is made here.
    [[nodiscard]] CasinoMove judge(const CasinoGame& game, const CasinoMove& move) const;

    /// A move that has been played. A mistake is kept in mind until the next round.
    /// `split_hand` counts from 1, and is 0 where there was only one hand.
    void note(const CasinoMove& move, Money bet, int split_hand);

    /// What the round's last mistake cost, within that width; empty if there was none.
    [[nodiscard]] std::string complaint(int width) const;

    [[nodiscard]] const Coaching& coaching() const { return coaching_; }
    [[nodiscard]] bool shown() const { return shown_; }
    /// The choice is remembered for later games.
    void toggle();

private:
    kit::Worker& worker_;
    Preferences& preferences_;
    kit::Job<Assessment> job_;
    Coaching coaching_;
    CasinoMove mistake_;
    Money bet_;
    int split_hand_ = 0;
    bool shown_;
};

}  // namespace arcade::blackjack
