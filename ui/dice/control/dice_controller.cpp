#include "ui/dice/control/dice_controller.hpp"

#include "engine/dice/trophies.hpp"

namespace arcade::dice {

control::Action DiceController::cash_out_action() {
    return {.label = "Cash out",
            .help = "take the pool and leave the table",
            .keys = {control::key('c')},
            .footer = "cash out",
            .run = [this] { return cash_out(); }};
}

control::Actions SoloDice::actions() {
    return {cash_out_action(), {.label = "Restart", .run = [this] { return restart(); }}};
}

Status SoloDice::stake(Move wager) {
    Status played = session_.play(wager);
    if (played) {
        award(services_.preferences, trophies_earned(game()));
    }
    return played;
}

Status SoloDice::restart() {
    Status ended = game().finished() ? Status{} : cash_out();
    if (ended) {
        session_ = services_.begin<Game>(game().options());
    }
    return ended;
}

Options last_options(Preferences& preferences) {
    const Result<Options> last = Game::decode_options(preferences.recall(Game::kind));
    return last ? *last : Options{};
}

Result<Options> choose_options(Preferences& preferences, std::string_view pool) {
    return parse_pool(pool).map([&](Money amount) {
        preferences.remember(Game::kind, Game::encode(Options{amount}));
        return Options{amount};
    });
}

}  // namespace arcade::dice
