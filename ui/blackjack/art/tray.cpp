#include "ui/blackjack/art/tray.hpp"

#include <algorithm>
#include <string>

namespace arcade::blackjack {

void draw_tray(kit::Canvas& canvas, kit::Rect area, Tray tray) {
    constexpr std::u32string_view eighths = U" ▁▂▃▄▅▆▇█";
    const int rows_a_deck = (area.height - 1) / tray.decks;
    const int rows = rows_a_deck > 0 ? rows_a_deck * tray.decks : area.height - 1;
    const kit::Rect walls = area.right_columns(area.width - 1).bottom_rows(rows + 1);
    const kit::Style line = canvas.appearance().style("felt.dim");
    canvas.fill(walls.left_columns(1), line, U'│');
    canvas.fill(walls.right_columns(1), line, U'│');
    canvas.fill(walls.bottom_rows(1), line, U'─');
    canvas.put({walls.x, walls.bottom() - 1}, U'└', line);
    canvas.put({walls.right() - 1, walls.bottom() - 1}, U'┘', line);

    if (walls.y > area.y) {
        canvas.line(walls.row(-1), "tray", "felt.dim", kit::Align::centre);
    }

    // The floor and the marks are lines through the middles of their rows, so the pile starts
    // half a row below the first whole one.
    constexpr int half_row = 4;
    const kit::Style cards{canvas.appearance().colour("card.face")};
    const int level = 8 * rows * tray.cards / (tray.decks * cards_in_deck) - half_row;
    if (level >= -half_row / 2) {
        canvas.fill(walls.inset(1, 0).bottom_rows(1), cards, U'▀');
    }
    for (int above = 0; above < rows; ++above) {
        const kit::Rect row = walls.inset(1, 0).row(rows - 1 - above);
        canvas.fill(row, cards, eighths[std::clamp(level - 8 * above, 0, 8)]);
        if (rows_a_deck > 0 && (above + 1) % rows_a_deck == 0) {
            canvas.text({area.x, row.y}, std::to_string((above + 1) / rows_a_deck) + "┤", line);
        }
    }
}

}  // namespace arcade::blackjack
