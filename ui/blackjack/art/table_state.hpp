#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/blackjack/event.hpp"
#include "ui/blackjack/art/card_art.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::blackjack {

/// The dealer's cards, or one of the player's hands.
struct ShownHand {
    std::vector<Face> cards;
    /// Of the cards that are face up.
    Total total;
    Money stake;
    /// It takes no more cards.
    bool closed = false;
    std::optional<Outcome> outcome;
    Money gain;
    bool doubled = false;
};

/// What lies on the table. It is built from events alone, so it can show nothing that is hidden.
struct TableState {
    ShownHand dealer;
    std::vector<ShownHand> hands{1};
    Money insurance;
    /// How the player's chips have changed since the round began.
    Money flow;

    [[nodiscard]] static TableState after(std::span<const Event> events);

    void apply(const Event& event);

    /// The index of the hand in play, or the number of hands once all are closed.
    [[nodiscard]] int active() const;

    [[nodiscard]] ShownHand& hand(int index) {
        return index == dealer_hand ? dealer : hands[index];
    }
    [[nodiscard]] const ShownHand& hand(int index) const {
        return index == dealer_hand ? dealer : hands[index];
    }
};

/// The table at one instant: at rest, or part of the way through an event.
struct Moment {
    TableState table;
    /// It has not been applied to the table yet.
    std::optional<Event> event;
    double progress = 0;
};

/// A round's events, with the times at which they are shown.
class DealAnimation {
public:
    DealAnimation() = default;

    /// All is over already, as in a game that has been resumed.
    explicit DealAnimation(const EventLog& round);

    /// The last move's events are played out from this time on.
    DealAnimation(const EventLog& round, kit::Millis start);

    [[nodiscard]] kit::Millis end() const { return end_; }
    [[nodiscard]] bool over(kit::Millis now) const { return now >= end_; }
    /// The start of the next event, or of the next third of the one that is being shown.
    [[nodiscard]] kit::Millis next_step(kit::Millis now) const;
    /// At a table with several players, `concerns` picks one player's events by their indices.
    [[nodiscard]] Moment at(kit::Millis now,
                            const std::function<bool(std::size_t)>& concerns = {}) const;

private:
    struct Cue {
        Event event;
        kit::Span span;
    };

    std::vector<Cue> cues_;
    kit::Millis end_ = 0;
};

}  // namespace arcade::blackjack
