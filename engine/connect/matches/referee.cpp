#include "engine/connect/matches/referee.hpp"

namespace arcade::connect {

void RefereedGame::take(const Result<Choice>& reply) {
    if (!reply) {
        forfeit = reply.error().message;
    } else if (const Status dropped = board.drop(reply->column); !dropped) {
        forfeit = "played an illegal move: " + dropped.error().message;
    }
}

std::array<std::shared_ptr<Player>, 2> seat_players(const Entrant& o, const Entrant& x,
                                                    Computer& computer, Seed seed) {
    return {o.player(computer, derive(seed, 0)), x.player(computer, derive(seed, 1))};
}

std::optional<RefereedGame> referee(const Board& opening,
                                    const std::array<std::shared_ptr<Player>, 2>& players,
                                    const std::stop_token& stop) {
    RefereedGame game{opening};
    while (!game.over()) {
        game.take(players[static_cast<int>(game.board.to_move())]->choose(game.board, stop));
        if (stop.stop_requested()) {
            return std::nullopt;
        }
    }
    return game;
}

}  // namespace arcade::connect
