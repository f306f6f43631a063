#include "ui/connect/control/replay.hpp"

namespace arcade::connect {

PastGame past_game(const Game& game, const std::string& own_name) {
    return {reviewed(game, own_name), game.options(), game.ended_by() ? game.headline() : ""};
}

control::Actions ReplayController::actions() {
    control::Actions actions{{.word = "play",
                              .help = "take the game up from this move, as a new one",
                              .footer = "play from here",
                              .run = [this] { return play_on(); }},
                             review_action(game_),
                             analyse_action(game_.board, step_)};
    // Where the game has ended there is nothing to play, so Enter reviews it.
    std::vector<Key>& keys = actions[game_.board.after(step_).over() ? 1 : 0].keys;
    keys.insert(keys.begin(), {Key::enter, Key::space});
    return actions;
}

Status ReplayController::play_on() {
    Options options = game_.options;
    options.start = game_.board.after(step_);
    options.score = {};
    if (options.start.over()) {
        return Error{"The game is over. Go back a move to play on."};
    }
    // A saved game never starts a bot, so the player chooses another opponent.
    if (!std::exchange(options.bot, {}).empty()) {
        options.computer = Level::casual;
        return leave_for(PlayOn{options});
    }
    return leave_for(NewGame{options});
}

}  // namespace arcade::connect
