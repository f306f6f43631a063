#include "ui/connect/screens/board/scene.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/connect/notation.hpp"
#include "ui/connect/screens/board/pieces.hpp"
#include "ui/kit/lettering.hpp"

namespace arcade::connect {
namespace {

using kit::Millis;

constexpr Millis bounce_time = 100;
constexpr Millis lighting_time = 400;

/// Under gravity the time goes as the root of the height. The longest fall always takes as long.
Millis fall_time(const Board& board) {
    const double share = (board.last_cell()->row + 1.0) / board.shape().rows;
    return std::lround(250 * std::sqrt(share));
}

double falling_row(const Board& board, Millis elapsed) {
    const int rest = board.last_cell()->row;
    const kit::Span fall{0, fall_time(board)};
    if (!fall.over(elapsed)) {
        return -1 + (rest + 1) * fall.progress(elapsed) * fall.progress(elapsed);
    }
    const double bounce = kit::Span{fall.end(), bounce_time}.progress(elapsed);
    constexpr double bounce_height = 0.22;
    return rest - 4 * bounce_height * bounce * (1 - bounce);
}

/// Once a winning disc has landed the rest dim, and its line lights up one disc after another.
Emphasis emphasis_of(Cell cell, const std::vector<Cell>& line, const Scene& scene) {
    const kit::Span lighting{line.empty() ? 0 : fall_time(scene.board) + bounce_time,
                             lighting_time};
    if (line.empty() || scene.since_drop < lighting.start) {
        return Emphasis::none;
    }
    const auto place = std::ranges::find(line, cell) - line.begin();
    const auto reached = static_cast<std::ptrdiff_t>(lighting.progress(scene.since_drop) *
                                                     static_cast<double>(line.size()));
    if (place == std::ssize(line) || place > reached) {
        return Emphasis::dimmed;
    }
    return place == reached ? Emphasis::flashing : Emphasis::winning;
}

std::vector<Piece> pieces_of(const Scene& scene) {
    const Board& board = scene.board;
    const std::vector<Cell> line = board.winning_cells();
    std::vector<Piece> pieces;
    std::vector<int> heights(board.shape().columns);
    for (const Column column : board.moves()) {
        const Side side = pieces.size() % 2 == 0 ? Side::o : Side::x;
        const Cell cell{board.shape().rows - ++heights[column.index], column};
        pieces.push_back({side, scene.colour_of(side), column, static_cast<double>(cell.row),
                          emphasis_of(cell, line, scene)});
    }
    if (!pieces.empty() && scene.since_drop < fall_time(board) + bounce_time) {
        pieces.back().row = falling_row(board, scene.since_drop);
    } else if (!pieces.empty() && pieces.back().emphasis == Emphasis::none) {
        pieces.back().emphasis = Emphasis::last_move;
    }
    return pieces;
}

/// The letters of a small board stand on its base, which closes the frame below the discs.
bool has_base(const kit::Appearance& appearance, const BoardLayout& layout) {
    return appearance.pixels() && layout.pitch.height <= 2;
}

void draw_letters(kit::Canvas& canvas, const BoardLayout& layout, std::optional<Column> aim) {
    const bool pixels = canvas.appearance().pixels();
    const kit::Rect row = layout.frame().row(layout.frame().height);
    const bool on_frame = has_base(canvas.appearance(), layout);
    if (on_frame) {
        canvas.fill(row, "connect.base");
    } else if (!pixels) {
        canvas.fill(row, kit::Style{canvas.appearance().colour("connect.frame")}, U'─');
    }
    const std::string_view usual = on_frame ? "connect.base" : "connect.wall";
    for (int index = 0; index < layout.shape.columns; ++index) {
        const Column column{index};
        const kit::Point point{layout.centre({0, column}).x, row.y};
        const std::string_view role = pixels ? usual : "text";
        const std::string_view aimed = pixels && !on_frame ? "connect.aim" : "selected";
        canvas.put(point, column.letter(), canvas.appearance().style(column == aim ? aimed : role));
        if (column == aim) {
            canvas.rest_cursor(point);
        }
    }
}

/// Beside the frame where there is room, and otherwise on its rim.
void draw_row_numbers(kit::Canvas& canvas, const BoardLayout& layout) {
    const int digits = layout.shape.rows >= 10 ? 2 : 1;
    const int beside = layout.frame().x - digits;
    const int gap = layout.pitch.height > 2 && beside > layout.wall.x ? 1 : 0;
    const bool on_rim = beside < layout.wall.x;
    const char* const ground = on_rim ? "connect.base" : "connect.wall";
    for (int row = 0; row < layout.shape.rows; ++row) {
        const Cell cell{row, Column{0}};
        canvas.text({on_rim ? layout.wall.x : beside - gap, layout.centre(cell).y},
                    fmt::format("{:{}}", height_of(cell, layout.shape), digits),
                    canvas.appearance().pixels() ? ground : "text");
    }
}

void draw_landing(kit::Canvas& canvas, const BoardLayout& layout, Cell cell, DiscColour colour) {
    const kit::Appearance& appearance = canvas.appearance();
    if (appearance.pixels()) {
        canvas.put(layout.centre(cell), layout.pitch.height > 1 ? U'•' : U'○',
                   {appearance.style(disc_role(colour)).background});
    } else {
        canvas.put(layout.centre(cell), U'+', appearance.style(label_role(colour)));
    }
}

}  // namespace

Millis drop_time(const Board& board) {
    return fall_time(board) + bounce_time + (board.winner() ? lighting_time : 0);
}

void draw_scene(kit::Canvas& canvas, const BoardLayout& layout, const Scene& scene) {
    const kit::Canvas::Clip clip(canvas, layout.wall);
    const bool pixels = canvas.appearance().pixels();
    canvas.fill(layout.wall, pixels ? "connect.wall" : "page");

    std::vector<Piece> pieces = pieces_of(scene);
    const Side aiming = scene.aiming_side.value_or(scene.board.to_move());
    const bool at_rest = pieces.empty() || pieces.back().emphasis != Emphasis::none;
    const bool waits = scene.aim && at_rest;
    const Piece waiting{aiming, scene.colour_of(aiming), scene.aim.value_or(Column{}), -1};
    if (waits) {
        pieces.push_back(waiting);
    }
    const auto draw_in_colour = layout.pitch.height > 1 ? draw_round_pieces : draw_dot_pieces;
    (pixels ? draw_in_colour : draw_flat_pieces)(canvas, layout, pieces);
    if (const auto landing = waits ? scene.board.landing(*scene.aim) : std::nullopt) {
        draw_landing(canvas, layout, *landing, waiting.colour);
    }
    draw_letters(canvas, layout, scene.aim);
    if (scene.numbered) {
        draw_row_numbers(canvas, layout);
    }
}

void draw_result_above(kit::Canvas& canvas, const BoardLayout& layout, std::string_view result) {
    const kit::Rect frame = layout.frame();
    const kit::Rect area{frame.x, frame.y - layout.hover_rows, frame.width, layout.hover_rows - 1};
    // Where other results are lettered, a long or accented name gets a plain line.
    if (!kit::draw_large_text(canvas, area, result) && canvas.appearance().pixels() &&
        area.height >= 3) {
        canvas.line(area.centred({area.width, 1}), result, "accent", kit::Align::centre);
    }
}

void draw_picture(kit::Canvas& canvas, kit::Rect area) {
    const Board board = *parse_position("44353252452", {});
    constexpr kit::Size whole{45, 22};
    if (area.size().holds(whole)) {
        draw_scene(canvas, fit_board(area, {}), {.board = board, .aim = Column{5}});
        return;
    }
    // A close view of the middle of the bottom rows, which looks better than a tiny board.
    constexpr int pitch = 6;
    const int columns =
        std::clamp((area.width - 1) / pitch, std::min(4, (area.width + 1) / pitch), 7);
    const kit::Rect view =
        area.centred({columns * pitch + 1, area.height - area.height % (pitch / 2)});
    const kit::Canvas::Clip clip(canvas, view);
    const int x = view.x - (whole.width - view.width) / 2 + (columns % 2 == 0 ? pitch / 2 : 0);
    draw_scene(canvas,
               fit_board({x, view.bottom() + 1 - whole.height, whole.width, whole.height}, {}),
               {.board = board});
}

}  // namespace arcade::connect
