#pragma once

#include <optional>
#include <string>

#include "engine/blackjack/casino_game.hpp"
#include "engine/blackjack/training/question.hpp"
#include "engine/core/archive.hpp"
#include "ui/blackjack/study/count_entry.hpp"

namespace arcade::blackjack {

/// The question that a counter gets now and then before a bet. It takes the place of the buttons,
/// and leaves the last round's cards in view to be counted.
class CountCheck {
public:
    explicit CountCheck(Preferences& preferences) : preferences_(preferences) {}

    /// After each move.
    void consider(const CasinoGame& game, bool counting);

    [[nodiscard]] bool asking() const { return question_.has_value(); }
    /// The verdict on the answer, until the next move.
    [[nodiscard]] const std::string& feedback() const { return feedback_; }
    /// Whether the question is about the discard tray.
    [[nodiscard]] bool needs_tray() const { return question_ && question_->tray; }

    void draw(kit::Canvas& canvas, kit::Rect area) const;
    [[nodiscard]] std::vector<kit::Binding> bindings(kit::Millis now);

private:
    void answer(int count);

    Preferences& preferences_;
    std::optional<DrillQuestion> question_;
    std::string feedback_;
    CountEntry entry_;
    ButtonRow buttons_;
};

}  // namespace arcade::blackjack
