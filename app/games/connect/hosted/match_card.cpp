#include "app/games/connect/hosted/match_card.hpp"

#include "engine/connect/hosted/match.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/hosted/small_board.hpp"

namespace arcade::connect {
namespace {

DiscColour card_colour(Side side) {
    return disc_colour(side, DiscColour::red);
}

std::string standing_of(const Match& match, Side side) {
    if (!match.result()) {
        return match.board().to_move() == side ? "to move" : "";
    }
    if (match.result()->winner) {
        return match.result()->winner == side ? "won" : "";
    }
    return match.result()->aborted() ? "" : "tied";
}

}  // namespace

hosted::Card match_card(hosted::Hub& hub, GameId id) {
    const Result<Match> match = replay<Match>(hub.record(id));
    if (!match) {
        return {};
    }
    const Board& board = match->board();
    hosted::Card card{.picture = std::bind_front(draw_small_board, board),
                      .picture_size = small_board_size(board.shape()),
                      .picture_in_words = board_in_words(board)};
    for (const Side side : {Side::o, Side::x}) {
        card.rows.push_back({match->name(side), standing_of(*match, side),
                             label_role(card_colour(side)), std::string(1, mark(side))});
    }
    return card;
}

}  // namespace arcade::connect
