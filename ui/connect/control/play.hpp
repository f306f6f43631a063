#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "ui/connect/control/controller.hpp"

namespace arcade::connect {

/// What is shown once a game has ended. The rest is in the events that follow its result.
struct GameEnding {
    /// "You win!", "Biscuit wins!", "It's a tie!"
    std::string headline;
    /// For a celebration. Empty if there is nothing to celebrate.
    std::string banner;
};

[[nodiscard]] inline std::string forfeit_sentence(const std::string& name, const Error& cause) {
    return name + " forfeits: it " + cause.message + (cause.message.ends_with('.') ? "" : ".");
}

/// The work of asking a player for its move in that game.
[[nodiscard]] inline auto question_for(std::shared_ptr<Player> player, const Game& game) {
    const bool before_swap = game.has_swap_rule() && !game.swapped();
    return std::bind_front(before_swap ? &Player::choose_before_swap : &Player::choose,
                           std::move(player), game.board());
}

/// A game in play, whether at one keyboard or between two guests of a host.
class PlayController : public BoardController {
public:
    using BoardController::BoardController;

    [[nodiscard]] virtual std::string name(Side side) const = 0;
    /// Whose disc the player aims: nobody's for a watcher, and once the game is over.
    [[nodiscard]] virtual std::optional<Side> aiming_side() const = 0;
    /// Nothing in a game without clocks.
    [[nodiscard]] virtual std::optional<Millis> time_left(Side side) const = 0;

    /// Nothing until the result has been reported, which follows the last move.
    [[nodiscard]] const std::optional<GameEnding>& ending() const { return ending_; }

protected:
    [[nodiscard]] control::Action resign_action(bool rated, control::Action::Run resign) const {
        const std::string consequence = name(other(aiming_side().value())) + " wins the game." +
                                        (rated ? " It counts as a rated loss." : "");
        return {.word = "resign",
                .label = "Resign",
                .help = "give the game up",
                .confirmation = control::Confirmation{"Resign?", consequence},
                .run = std::move(resign)};
    }

    /// Out of its moment it is not listed, and is refused with the reason.
    [[nodiscard]] control::Action swap_action(bool offered, control::Action::Run swap) const {
        control::Action action{.word = "swap", .run = std::move(swap)};
        if (offered) {
            action.label = "Swap";
            action.help = "take the first disc over, and become the opener";
            // On the widest boards, S aims at a column.
            action.keys = {board().shape().columns > 's' - 'a' ? Key::up : control::key('s')};
        }
        return action;
    }

    std::optional<GameEnding> ending_;
};

}  // namespace arcade::connect
