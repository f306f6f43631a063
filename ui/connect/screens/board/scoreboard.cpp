#include "ui/connect/screens/board/scoreboard.hpp"

#include <string>

#include <fmt/format.h>

#include "ui/connect/screens/board/scene.hpp"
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
    const kit::Canvas::Clip clip(canvas, disc);
    draw_scene(canvas,
               {board.shape(),
                {2 * disc_rows, disc_rows},
                disc.width,
                disc_rows,
                {disc.x, disc.bottom()},
                area},
               {board, opener_colour, Column{0}, side});
}

void draw_card_frame(kit::Canvas& canvas, kit::Rect card, bool active) {
    kit::draw_frame(canvas, card, active ? "accent" : "outline",
                    active ? kit::Border::heavy : kit::Border::light);
}

void draw_figure(kit::Canvas& canvas, kit::Rect area, const std::string& figure) {
    if (!kit::draw_large_text(canvas, area, figure)) {
        canvas.line(area.centred({area.width, 1}), figure, "title", kit::Align::centre);
    }
}

void draw_player_card(kit::Canvas& canvas, kit::Rect card, const Players& players, Side side) {
    const PlayerLine& line = players.of(side);
    const bool active = players.active == side;
    draw_card_frame(canvas, card, active);
    const kit::Rect inside = card.inset(1, 1);
    draw_lone_disc(canvas, inside.top_rows(disc_rows), side, players.opener_colour);
    const kit::Rect words = inside.below(disc_rows);
    canvas.line(words, line.name, active ? "title" : "text", kit::Align::centre);
    canvas.line(words.row(1), line.note, active ? "accent" : "dim", kit::Align::centre);
    if (line.score) {
        draw_figure(canvas, words.below(2), std::to_string(*line.score));
    }
}

/// The words are on the frame. They have the time too, which a screen reader cannot get from
/// pixels.
void draw_clock_card(kit::Canvas& canvas, kit::Rect card, const Players& players, Side side) {
    const PlayerLine& line = players.of(side);
    const bool active = players.active == side;
    const kit::Millis left = line.clock.value_or(0);
    draw_card_frame(canvas, card, active);
    const kit::Rect edges = card.inset(1, 0);
    const kit::Point name =
        draw_side(canvas, canvas.text(edges.origin(), " ", "text"), side, players.opener_colour);
    canvas.line(edges.right_columns(edges.right() - name.x), " " + line.name + " ",
                active ? "title" : "text");
    const std::string_view usual = active ? "accent" : "dim";
    canvas.line(edges.bottom_rows(1),
                fmt::format(" {}{}{} ", line.note, line.note.empty() ? "" : ", ", clock_text(left)),
                left <= short_of_time ? "bad" : usual, kit::Align::right);
    kit::Rect face = card.inset(1, 1);
    if (face.height >= disc_rows) {
        draw_lone_disc(canvas, face.left_columns(2 * disc_rows + 1), side, players.opener_colour);
        face = face.right_columns(face.width - 2 * disc_rows - 1);
    }
    // Two clocks keep one size of figures, though only one of them may be past ten minutes.
    const std::optional<kit::Size> longest = kit::lettering_size(canvas.appearance(), "00:00", 2);
    if (longest && longest->width > face.width) {
        face = face.centred({face.width, figure_rows - 1});
    }
    draw_figure(canvas, face, clock_text(left));
}

bool is_vast(kit::Rect area) {
    return area.size().holds({56, 48});
}

}  // namespace

kit::Rect draw_clocks(kit::Canvas& canvas, kit::Rect area, const Players& players) {
    const int rows = 5 + (is_spacious(area) ? 2 : 0) + (is_vast(area) ? 2 : 0);
    draw_clock_card(canvas, area.top_rows(rows), players, Side::o);
    draw_clock_card(canvas, area.below(rows).top_rows(rows), players, Side::x);
    return area.below(2 * rows + 1);
}

kit::Rect draw_scoreboard(kit::Canvas& canvas, kit::Rect area, const Players& players) {
    if (!is_spacious(area)) {
        return draw_players(canvas, area, players);
    }
    if (players.timed()) {
        return draw_clocks(canvas, area, players);
    }
    const int score_rows = is_vast(area) ? figure_rows + 3 : figure_rows;
    const kit::Rect cards =
        area.top_rows(disc_rows + 4 + (players.of(Side::o).score ? score_rows : 0));
    const int width = (cards.width - 1) / 2;
    draw_player_card(canvas, cards.left_columns(width), players, Side::o);
    draw_player_card(canvas, cards.right_columns(width), players, Side::x);
    return area.below(cards.height + 1);
}

}  // namespace arcade::connect
