#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/kit/geometry.hpp"
#include "ui/kit/key.hpp"

namespace arcade::home {

inline constexpr int logo_rows = 3;

/// One thing that can be chosen on the home screen.
struct MenuItem {
    /// In the order in which they stand.
    enum class Kind {
        game,
        /// What waits for someone who has come back.
        offer,
        /// One of the row at the foot.
        page,
    };

    Kind kind = Kind::page;
    std::string label;
    /// "your move". For a game, what to try next.
    std::string note;
    /// The small letter that opens it, if one does.
    char shortcut = 0;

    [[nodiscard]] std::string text() const { return note.empty() ? label : label + ": " + note; }
};

struct ItemPlace {
    /// Empty for an item that is not shown.
    kit::Rect area;
    /// The columns from which ↑ and ↓ come to it. Those of a row cover the screen's width.
    int from_x = 0;
    int to_x = 0;
    /// False where a row has room only for the label.
    bool has_note = true;

    [[nodiscard]] bool shown() const { return area.width > 0; }
};

struct HomeLayout {
    kit::Rect logo;
    /// Where the games are a list, and not cards: the selected one's picture.
    kit::Rect picture;
    /// One for each item.
    std::vector<ItemPlace> places;

    /// The item that an arrow or Tab leads to. Sideways they go through all in reading order.
    [[nodiscard]] int neighbour(int item, kit::Key pressed) const;
};

/// The games come first among the items.
[[nodiscard]] HomeLayout lay_out_home(kit::Rect area, std::span<const MenuItem> items);

}  // namespace arcade::home
