#include "ui/connect/screens/game_view.hpp"

#include <algorithm>

#include "ui/connect/screens/board/scoreboard.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

Mood mood_in(const Game& game) {
    return game.ended_by() ? Mood::happy : mood_on(game.board(), game.options().computer_side);
}

/// Below the board, the portrait takes the left of the panel.
kit::Rect beside_portrait(const Layout& layout, const Game& game) {
    const kit::Rect text = panel_text(layout.panel);
    const bool shared = layout.panel_below() && game.options().computer;
    return text.right_columns(text.width - (shared ? portrait_size.width + 1 : 0));
}

/// Between two people it goes under the scoreboard, which says who has won.
bool result_comes_first(const Layout& layout, const Game& game) {
    return !layout.panel_below() || game.options().computer;
}

/// How much taller than its words need the result box is in a spacious panel.
int extra_result_rows(kit::Rect text) {
    return text.height >= 48 ? 6 : 2;
}

}  // namespace

Players with_notes(Players players, const Game& game, bool guessing) {
    const Options& options = game.options();
    if (const std::optional<Side> winner = game.winner()) {
        players.active = winner;
        players.of(*winner).note = "won";
        players.of(other(*winner)).note.clear();
    }
    for (const Side side : {Side::o, Side::x}) {
        players.of(side).score = game.score().of(side);
    }
    if (options.computer) {
        std::string& note = players.of(options.computer_side).note;
        if (game.computer_to_move()) {
            note = "thinking";
        } else if (note.empty()) {
            note = guessing ? "unproved" : "rung " + std::to_string(rung_of(*options.computer));
        }
    }
    return players;
}

kit::Rect draw_opponents(kit::Canvas& canvas, const Layout& layout, const Game& game,
                         const Players& players, int rows_to_leave) {
    const std::optional<Level> level = game.options().computer;
    if (!level) {
        const kit::Rect text = panel_text(layout.panel);
        return players.timed() && text.size().holds({24, 20})
                   ? draw_clocks(canvas, text, players)
                   : draw_scoreboard(canvas, text, players);
    }
    const kit::Rect rest = draw_players(canvas, beside_portrait(layout, game), players);
    if (!layout.panel_below()) {
        return draw_opponent(canvas, rest, *level, mood_in(game), rows_to_leave);
    }
    const kit::Rect text = panel_text(layout.panel);
    draw_portrait(
        canvas, {text.x, text.y, portrait_size.width, std::min(text.height, portrait_size.height)},
        *level, mood_in(game));
    canvas.line(rest.row(-1).inset(2, 0), remark_of(*level, mood_in(game)), "info");
    return rest.below(rest.height > rows_to_leave ? 1 : 0);
}

bool holds_result_box(const Layout& layout) {
    return layout.wide_panel() && layout.panel.height >= 14;
}

int rows_under_result(const Layout& layout, const Game& game, const std::string& headline,
                      const std::vector<std::string>& details) {
    if (!holds_result_box(layout)) {
        return result_comes_first(layout, game) ? 0 : kit::Dialog::strip_rows;
    }
    const kit::Rect text = panel_text(layout.panel);
    constexpr int width = result_width - 4;
    int rows =
        kit::wrapped_rows(headline, width) + (is_spacious(text) ? 4 + extra_result_rows(text) : 3);
    for (const std::string& detail : details) {
        rows += kit::wrapped_rows(detail, width);
    }
    return rows;
}

void draw_details(kit::Canvas& canvas, const Layout& layout, const Game& game,
                  const std::vector<std::string>& details) {
    kit::Rect area = beside_portrait(layout, game);
    if (result_comes_first(layout, game)) {
        area = area.below(kit::Dialog::strip_rows);
    } else {
        area.height -= kit::Dialog::strip_rows;
    }
    if (!details.empty()) {
        canvas.fill(area.inset(-1, 0), "page");
    }
    // In a narrow column they would run together.
    int spaced_rows = -1;
    for (const std::string& line : details) {
        spaced_rows += kit::wrapped_rows(line, area.width) + 1;
    }
    const int gap = !layout.wide_panel() && spaced_rows <= area.height ? 1 : 0;
    for (const std::string& line : details) {
        area = area.below(gap + kit::draw_paragraph(
                                    canvas, area, line, "info",
                                    layout.panel_below() ? kit::Align::centre : kit::Align::left));
    }
}

kit::Rect place_result_box(const Game& game, kit::Rect area, kit::Size box) {
    const Layout layout = lay_out(area, game.board().shape(), least_rows_below);
    if (const kit::Rect text = panel_text(layout.panel); is_spacious(text)) {
        return text.bottom_rows(box.height + extra_result_rows(text));
    }
    if (!layout.panel_below()) {
        return holds_result_box(layout) ? place_beside(game.board(), area, box, least_rows_below)
                                        : area.top_rows(kit::Dialog::strip_rows);
    }
    const kit::Rect text = beside_portrait(layout, game).inset(-1, 0);
    if (holds_result_box(layout)) {
        return text.bottom_rows(box.height).centred(box);
    }
    return result_comes_first(layout, game) ? text.top_rows(kit::Dialog::strip_rows)
                                            : text.bottom_rows(kit::Dialog::strip_rows);
}

}  // namespace arcade::connect
