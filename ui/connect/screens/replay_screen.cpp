#include "engine/connect/notation.hpp"
#include "ui/connect/screens/board/panel.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/replay.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

PastGame with_sides_shown(PastGame game, const ScreenServices& services) {
    const SideNames sides = services.sides(game.opener_colour);
    // Between two people who gave no names, the ending has a side's letter.
    if (game.name(Side::o) == game.sides.player(Side::o)) {
        game.ending = sides.reword(game.ending);
    }
    game.set_sides(sides);
    return game;
}

class ReplayScreen final : public kit::Replay {
public:
    ReplayScreen(PastGame game, ScreenServices services)
        : Replay(game_name(game.board.shape()), "move", game.board.move_count()),
          services_(std::move(services)),
          controller_(with_sides_shown(std::move(game), services_), services_.game) {}

    [[nodiscard]] kit::Size minimum_size() const override { return room_for(game().board.shape()); }

    kit::Transition update(Millis /*now*/) override {
        controller_.go_to(step());
        return follow(controller_, {}, services_);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const Board board = game().board.after(step());
        const Layout layout = lay_out(area, board.shape(), least_rows_below);
        draw_scene(
            canvas, layout.board,
            {.board = board, .opener_colour = game().opener_colour, .numbered = game().swapped});
        canvas.rest_cursor(layout.board.centre(board.last_cell().value_or(Cell{})));
        kit::Rect rest = draw_opponents(canvas, layout, board);
        if (!game().ending.empty() && board == game().board) {
            rest = rest.below(1 + kit::draw_paragraph(canvas, rest, game().ending, "info"));
        }
        if (game().swapped && step() == 1) {
            rest = rest.below(
                1 + kit::draw_paragraph(canvas, rest, first_disc_heading(game()), "info"));
        }
        draw_moves(canvas, rest, board, game().opener_colour);
    }

private:
    [[nodiscard]] const PastGame& game() const { return controller_.game(); }

    kit::Rect draw_opponents(kit::Canvas& canvas, const Layout& layout, const Board& board) const {
        const Options& options = game().options;
        const kit::Rect text = panel_text(layout.panel);
        Players players = players_on(board, game().names[0], game().names[1]);
        players.opener_colour = game().opener_colour;
        if (!options.computer || !layout.wide_panel() || layout.panel_below()) {
            return draw_scoreboard(canvas, text, players);
        }
        constexpr int move_rows = 6;
        return draw_opponent(canvas, draw_players(canvas, text, players), *options.computer,
                             mood_on(board, options.computer_side), move_rows);
    }

    std::vector<kit::Binding> actions() override {
        std::vector<kit::Binding> table;
        kit::add_bindings(table, controller_.actions());
        return table;
    }

    ScreenServices services_;
    ReplayController controller_;
};

}  // namespace

kit::ScreenPtr replay_screen(PastGame game, const ScreenServices& services) {
    return std::make_unique<ReplayScreen>(std::move(game), services);
}

}  // namespace arcade::connect
