#include "app/games/connect/hosted/match_card.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "engine/connect/hosted/match.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/screens/board/pieces.hpp"

namespace arcade::connect {
namespace {

DiscColour card_colour(Side side) {
    return disc_colour(side, DiscColour::red);
}

/// Whether the two discs differ enough in brightness to do without their marks.
bool colour_tells_sides(const kit::Appearance& look) {
    const auto brightness = [&look](Side side) {
        const auto [red, green, blue] =
            kit::to_rgb(look.style(disc_role(card_colour(side))).background);
        return (3 * red + 6 * green + blue) / 10;
    };
    constexpr int least_difference = 50;
    return look.pixels() && std::abs(brightness(Side::o) - brightness(Side::x)) >= least_difference;
}

/// A cell is a glyph and a gap. The last disc, or a winning line, has its mark.
void draw_small_board(const Board& board, kit::Canvas& canvas, kit::Rect area) {
    const kit::Appearance& look = canvas.appearance();
    const kit::Style frame{.foreground = look.style("connect.wall").background,
                           .background = look.style("connect.base").background};
    canvas.fill(area, frame);
    const bool has_marks = !colour_tells_sides(look);
    const std::vector<Cell> line = board.winning_cells();
    for (int row = 0; row < board.shape().rows; ++row) {
        for (int column = 0; column < board.shape().columns; ++column) {
            const Cell cell{row, {column}};
            const kit::Point point = area.origin() + kit::Point{2 * column + 1, row};
            const std::optional<Side> side = board.at(cell);
            if (!side) {
                canvas.put(point, U'·', frame);
                continue;
            }
            const kit::Style disc = look.style(disc_role(card_colour(*side)));
            if (has_marks || cell == board.last_cell() || std::ranges::count(line, cell) > 0) {
                canvas.put(point, static_cast<char32_t>(mark(*side)), disc);
            } else {
                canvas.put(point, U'●', {disc.background, frame.background});
            }
        }
    }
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
                      .picture_size = {2 * board.shape().columns + 1, board.shape().rows},
                      .picture_in_words = board_in_words(board)};
    for (const Side side : {Side::o, Side::x}) {
        card.rows.push_back({fmt::format("{} {}", mark(side), match->name(side)),
                             standing_of(*match, side), label_role(card_colour(side))});
    }
    return card;
}

}  // namespace arcade::connect
