#pragma once

#include <string>
#include <vector>

#include "ui/dice/control/dice_controller.hpp"
#include "ui/kit/amount_entry.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::dice {

/// The bet and the call that the player is choosing, alone or at a shared table.
class WagerEntry {
public:
    [[nodiscard]] Call call() const { return call_; }
    [[nodiscard]] std::string bet_text() const { return bet_.text(); }

    void set(Move wager);
    /// Lowers a bet that the pool no longer covers.
    void limit_to(Money pool);

    /// Its own keys and the controller's. `verb` is what the footer says beside Enter.
    [[nodiscard]] std::vector<kit::Binding> bindings(DiceController& controller, std::string verb);

private:
    kit::Transition place(DiceController& controller);

    Call call_ = Call::sevens;
    kit::AmountEntry bet_{default_bet};
};

/// Whether the round is worth a celebration.
[[nodiscard]] inline bool won_on_sevens(const Round& round) {
    return round.wager.call == Call::sevens && round.winnings > Money{};
}

}  // namespace arcade::dice
