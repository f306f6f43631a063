#include "ui/kit/replay.hpp"

#include "engine/connect/notation.hpp"
#include "ui/connect/analysis_screen.hpp"
#include "ui/connect/board/panel.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/board/scoreboard.hpp"
#include "ui/connect/screens.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

class ReplayScreen final : public kit::Replay {
public:
    ReplayScreen(Game game, Services services)
        : Replay(game_name(game.board().shape()), "move", game.board().move_count()),
          game_(std::move(game)),
          services_(services) {}

    [[nodiscard]] kit::Size minimum_size() const override {
        return room_for(game_.board().shape());
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const Board board = game_.board().after(step());
        const Layout layout = lay_out(area, board.shape(), least_rows_below);
        draw_scene(canvas, layout.board, {board, game_.options().opener_colour});
        canvas.rest_cursor(layout.board.centre(board.last_cell().value_or(Cell{})));
        kit::Rect rest = draw_opponents(canvas, layout, board);
        if (game_.ended_by() && board == game_.board()) {
            rest = rest.below(1 + kit::draw_paragraph(canvas, rest, game_.headline(), "info"));
        }
        draw_moves(canvas, rest, board, game_.options().opener_colour);
    }

private:
    kit::Rect draw_opponents(kit::Canvas& canvas, const Layout& layout, const Board& board) const {
        const Options& options = game_.options();
        const kit::Rect text = panel_text(layout.panel);
        const Players players = players_on(board, options, services_.settings.shown_name());
        if (!options.computer || !layout.wide_panel() || layout.panel_below()) {
            return draw_scoreboard(canvas, text, players);
        }
        constexpr int move_rows = 6;
        return draw_opponent(canvas, draw_players(canvas, text, players), *options.computer,
                             mood_on(board, options.computer_side), move_rows);
    }

    std::vector<kit::Binding> actions() override {
        Options options = game_.options();
        options.start = game_.board().after(step());
        options.score = {};
        std::vector<kit::Binding> table;
        if (!options.start.over()) {
            table.push_back({{kit::Key::enter, kit::Key::space},
                             "Enter",
                             "play from here",
                             "Take the game up from this move, as a new game",
                             [this, options](kit::Key) {
                                 return kit::Transition::replace(new_game(options, services_));
                             }});
        }
        // Where the game has ended, Enter is free.
        table.push_back(
            {{kit::key('r'), kit::Key::enter, kit::Key::space},
             table.empty() ? "Enter" : "R",
             "review",
             "See who was winning, and the mistakes",
             [this](kit::Key) { return kit::Transition::push(review_screen(game_, services_)); }});
        table.push_back(analyse_binding(game_.board(), step(), services_));
        return table;
    }

    Game game_;
    Services services_;
};

}  // namespace

kit::ScreenPtr replay_screen(Game game, Services services) {
    return std::make_unique<ReplayScreen>(std::move(game), services);
}

}  // namespace arcade::connect
