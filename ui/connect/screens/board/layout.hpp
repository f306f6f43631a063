#pragma once

#include "engine/connect/board.hpp"
#include "ui/kit/geometry.hpp"

namespace arcade::connect {

/// Where a board's parts lie on the screen. From the top: the waiting disc, the grid, the letters.
struct BoardLayout {
    Shape shape;
    /// From one hole to the next.
    kit::Size pitch;
    int disc_width = 1;
    /// The rows above the grid, where the next disc waits.
    int hover_rows = 1;
    /// The first hole's top left cell.
    kit::Point origin;
    /// The board's whole share of the screen.
    kit::Rect wall;

    /// The cells of one hole. Row -1 is above the grid.
    [[nodiscard]] kit::Rect hole(Cell cell) const;
    /// The cell in which a disc's mark stands.
    [[nodiscard]] kit::Point centre(Cell cell) const;
    [[nodiscard]] kit::Rect frame() const;
    /// The frame and the letters, which nothing may cover.
    [[nodiscard]] kit::Rect in_play() const { return frame().top_rows(frame().height + 1); }
    /// Where a banner hides nothing: above the grid.
    [[nodiscard]] kit::Rect banner() const;
};

/// The largest board that fits the area, in its middle.
[[nodiscard]] BoardLayout fit_board(kit::Rect area, Shape shape);

/// What the players and the last moves need below the board. With no more, 50x30 has a full board.
inline constexpr int least_rows_below = 6;

struct Layout {
    BoardLayout board;
    /// Beside the board, or below it. It is narrow on a small screen, and empty where there is no
    /// room at all.
    kit::Rect panel;

    [[nodiscard]] bool wide_panel() const { return panel.width >= 20; }
    [[nodiscard]] bool panel_below() const { return panel.y >= board.wall.bottom(); }
    /// The panel, without its first rows, which have the players or the task.
    [[nodiscard]] kit::Rect room_for_notices() const;
};

/// The panel goes below the board if it gets `rows_below` there, and the discs are then larger,
/// or as large beside a panel that was narrow.
[[nodiscard]] Layout lay_out(kit::Rect area, Shape shape, int rows_below = 12);

/// The part of the panel that is written in.
[[nodiscard]] kit::Rect panel_text(kit::Rect panel);

/// What the longest reason needs below a board.
inline constexpr int words_rows = 6;

/// For a board with sentences to read: in a small window it gives way to them. The panel is all for
/// writing in, and gets `more_rows` if the discs can stay round.
[[nodiscard]] Layout lay_out_with_words(kit::Rect area, Shape shape, int more_rows = 0);

/// The least room in which that board can be played.
[[nodiscard]] kit::Size room_for(Shape shape);

}  // namespace arcade::connect
