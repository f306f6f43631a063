#include "engine/blackjack/seat_view.hpp"

#include <string>

namespace arcade::blackjack {
namespace {

std::string_view obstacle_for(const Rules& rules, const CasinoPlayer& player, Action action) {
    if (player.phase() != CasinoPlayer::Phase::playing) {
        return player.phase() == CasinoPlayer::Phase::insurance ? "Take or decline insurance first."
                                                                : "No hand is in play.";
    }
    return obstacle(rules, player.hands().turn(player.chips()), action);
}

}  // namespace

std::string_view SeatView::obstacle(Action action) const {
    return obstacle_for(rules(), player_, action);
}

Status check_move(const Rules& rules, const CasinoPlayer& player, const CasinoMove& move) {
    using Phase = CasinoPlayer::Phase;
    if (player.phase() == Phase::finished) {
        return Error{"The game is already over."};
    }
    switch (move.kind) {
        case CasinoMove::Kind::bet:
            return player.in_round() ? Error{"Finish this hand first."}
                                     : check_bet(rules, move.amount, player.chips());
        case CasinoMove::Kind::cash_out:
            return player.in_round() ? Error{"Finish this hand before you cash out."} : Status{};
        case CasinoMove::Kind::act: {
            const std::string_view reason = obstacle_for(rules, player, move.action);
            return reason.empty() ? Status{} : Error{std::string(reason)};
        }
        case CasinoMove::Kind::insure:
        case CasinoMove::Kind::decline_insurance:
            break;
    }
    return player.phase() == Phase::insurance ? Status{} : Error{"Insurance is not on offer."};
}

}  // namespace arcade::blackjack
