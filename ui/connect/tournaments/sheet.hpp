#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::tournament {

/// Rows of text under a heading, which may be longer and wider than their window.
struct Sheet {
    struct Piece {
        int x = 0;
        std::string text;
        std::string_view role = "text";
    };
    using Row = std::vector<Piece>;

    Row heading;
    int rows = 0;
    /// Called only for those in view.
    std::function<Row(int)> row;
    /// Of a sheet that may be too wide: all of it, the columns that stay while the rest scroll, and
    /// how many go by at a time.
    int width = 0;
    int frozen = 0;
    int step = 1;
    /// Otherwise the arrows only scroll.
    bool selects = true;
    /// Under the rows, or in their place if there are none.
    std::string note;
};

/// A sheet in its window.
class SheetView {
public:
    /// Keeps the place, as far as it can.
    void show(Sheet sheet, kit::Size window);
    void go_to(int row);

    [[nodiscard]] std::optional<int> selected() const;
    /// False at that edge.
    bool scroll_sideways(int direction);
    void add_bindings(std::vector<kit::Binding>& table);

    void draw(kit::Canvas& canvas, kit::Rect area) const;

private:
    [[nodiscard]] int note_rows() const;
    [[nodiscard]] int visible_rows() const;
    [[nodiscard]] int most_steps() const;
    void draw_row(kit::Canvas& canvas, kit::Rect place, const Sheet::Row& row,
                  std::string_view role) const;

    Sheet sheet_;
    kit::Size window_;
    /// The selected row, or else the first in view.
    int row_ = 0;
    int steps_ = 0;
};

}  // namespace arcade::tournament
