#include "ui/connect/board/scoreboard.hpp"

#include <string>

#include "ui/connect/board/scene.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

constexpr int disc_rows = 5;
constexpr int figure_rows = 4;

/// It is the disc that waits over a board of one hole, which is out of view.
void draw_lone_disc(kit::Canvas& canvas, kit::Rect area, Side side, DiscColour opener_colour) {
    const Board board({2, 1, 1});
    const kit::Rect disc = area.centred({2 * disc_rows - 1, disc_rows});
    draw_scene(canvas,
               {board.shape(),
                {2 * disc_rows, disc_rows},
                disc.width,
                disc_rows,
                {disc.x, disc.bottom()},
                area},
               {board, opener_colour, Column{0}, side});
}

std::string figure_of(const PlayerLine& line) {
    if (line.clock) {
        return clock_text(*line.clock);
    }
    return line.score ? std::to_string(*line.score) : "";
}

void draw_player_card(kit::Canvas& canvas, kit::Rect card, const Players& players, Side side) {
    const PlayerLine& line = players.lines[static_cast<int>(side)];
    const bool active = players.active == side;
    kit::draw_frame(canvas, card, active ? "accent" : "outline",
                    active ? kit::Border::heavy : kit::Border::light);
    const kit::Rect inside = card.inset(1, 1);
    draw_lone_disc(canvas, inside.top_rows(disc_rows), side, players.opener_colour);
    const kit::Rect words = inside.below(disc_rows);
    canvas.line(words, line.name, active ? "title" : "text", kit::Align::centre);
    if (line.clock && *line.clock <= short_of_time) {
        canvas.line(words.row(1), "short of time", "bad", kit::Align::centre);
    } else {
        canvas.line(words.row(1), line.note, active ? "accent" : "dim", kit::Align::centre);
    }
    const kit::Rect figure = words.below(2);
    if (figure.height > 0 && !kit::draw_large_text(canvas, figure, figure_of(line))) {
        canvas.line(figure.row(1), figure_of(line), "title", kit::Align::centre);
    }
}

}  // namespace

kit::Rect draw_scoreboard(kit::Canvas& canvas, kit::Rect area, const Players& players) {
    if (!is_spacious(area)) {
        return draw_players(canvas, area, players);
    }
    const int large_figure_rows = area.size().holds({56, 48}) ? figure_rows + 3 : figure_rows;
    const kit::Rect cards = area.top_rows(
        disc_rows + 4 + (figure_of(players.lines[0]).empty() ? 0 : large_figure_rows));
    const int width = (cards.width - 1) / 2;
    draw_player_card(canvas, cards.left_columns(width), players, Side::o);
    draw_player_card(canvas, cards.right_columns(width), players, Side::x);
    return area.below(cards.height + 1);
}

}  // namespace arcade::connect
