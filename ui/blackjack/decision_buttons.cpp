#include "ui/blackjack/decision_buttons.hpp"

namespace arcade::blackjack {

ButtonRow decision_buttons(const SeatView& game, const PlayMove& play) {
    if (game.phase() == SeatView::Phase::insurance) {
        return {{{"Insure " + to_string(game.insurance_cost()), 'y',
                  "Stake half the bet on a dealer's blackjack",
                  std::bind_front(play, CasinoMove::insurance(true))},
                 {"Decline", 'n', "Play on without insurance",
                  std::bind_front(play, CasinoMove::insurance(false))}},
                1};
    }
    std::vector<Button> buttons = buttons_for_actions(
        game.rules(), [&game](Action action) { return game.allows(action); },
        [play](Action action, kit::Millis now) { return play(CasinoMove::act(action), now); });
    const bool stand = looks_enough(game.hand()) || !game.allows(Action::hit);
    return {std::move(buttons), static_cast<int>(stand ? Action::stand : Action::hit)};
}

}  // namespace arcade::blackjack
