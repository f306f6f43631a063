#include "ui/connect/play_view.hpp"

#include "engine/connect/computer/oracle.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

Players players_in(const Game& game, const GameClock& clock, const std::string& own_name,
                   bool unsure) {
    const Options& options = game.options();
    Players players = players_on(game.board(), options, own_name);
    if (const std::optional<Side> winner = game.winner()) {
        players.active = winner;
        players.of(*winner).note = "won";
        players.of(other(*winner)).note.clear();
    }
    for (const Side side : {Side::o, Side::x}) {
        players.of(side).clock = clock.left(game, side);
    }
    if (options.computer) {
        std::string& note = players.of(options.computer_side).note;
        if (game.computer_to_move()) {
            note = "thinking";
        } else if (note.empty()) {
            note = capitalised(unsure ? strongest_name
                                      : name_on_board(*options.computer, game.board().shape()));
        }
    }
    return players;
}

kit::Rect draw_computer(kit::Canvas& canvas, const Layout& layout, kit::Rect area, const Game& game,
                        int rows_to_leave) {
    const Options& options = game.options();
    if (!options.computer) {
        return area;
    }
    const Mood mood = game.ended_by() ? Mood::happy : mood_on(game.board(), options.computer_side);
    constexpr int card_width = 28;
    if (layout.panel_below() && rows_to_leave < portrait_size.height &&
        area.width > card_width + 10) {
        draw_opponent(canvas, area.left_columns(card_width), *options.computer, mood, -1);
        return area.right_columns(area.width - card_width - 2);
    }
    return draw_opponent(canvas, area, *options.computer, mood, rows_to_leave);
}

kit::Rect place_dialog(const Board& board, kit::Rect area, kit::Size box) {
    const Layout layout = lay_out(area, board.shape());
    kit::Rect place = place_beside(board, area, box);
    if (layout.panel_below() && place.y >= layout.panel.y) {
        place.x = layout.panel.right() - place.width;
    }
    return place;
}

}  // namespace arcade::connect
