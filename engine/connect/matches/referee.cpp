#include "engine/connect/matches/referee.hpp"

namespace arcade::connect {

std::optional<RefereedGame> referee(const Board& opening,
                                    const std::array<std::shared_ptr<Player>, 2>& players,
                                    const std::stop_token& stop) {
    RefereedGame game{opening};
    while (!game.over()) {
        const Result<Choice> reply =
            players[static_cast<int>(game.board.to_move())]->choose(game.board, stop);
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (!reply) {
            game.forfeit = reply.error().message;
        } else if (const Status dropped = game.board.drop(reply->column); !dropped) {
            game.forfeit = "played an illegal move: " + dropped.error().message;
        }
    }
    return game;
}

}  // namespace arcade::connect
