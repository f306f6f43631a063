#include "ui/connect/screens/hosted/small_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "ui/connect/screens/board/pieces.hpp"

namespace arcade::connect {
namespace {

/// Whether the two discs differ enough in brightness to do without their marks.
bool colour_tells_sides(const kit::Appearance& look) {
    const auto brightness = [&look](Side side) {
        const auto [red, green, blue] =
            kit::to_rgb(look.style(disc_role(disc_colour(side, DiscColour::red))).background);
        return (3 * red + 6 * green + blue) / 10;
    };
    constexpr int least_difference = 50;
    return look.pixels() && std::abs(brightness(Side::o) - brightness(Side::x)) >= least_difference;
}

}  // namespace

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
            const kit::Style disc = look.style(disc_role(disc_colour(*side, DiscColour::red)));
            if (has_marks || cell == board.last_cell() || std::ranges::count(line, cell) > 0) {
                canvas.put(point, static_cast<char32_t>(mark(*side)), disc);
            } else {
                canvas.put(point, U'●', {disc.background, frame.background});
            }
        }
    }
}

}  // namespace arcade::connect
