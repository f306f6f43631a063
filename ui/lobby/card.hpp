#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace arcade::hosted {

/// A glance at something in the lobby: a few rows, with or without a small drawing beside them. The
/// screen frames it under its item's label, and line mode says it.
struct Card {
    /// What a card has room for in most windows. Rows that do not fit are left out.
    static constexpr kit::Size usual_size{22, 6};

    struct Row {
        /// On the left, and on the right: "1 ada", "3½".
        std::string text;
        std::string figure;
        /// Of the text.
        std::string_view role = "text";
        /// The letter of a side's pieces, before the text. Where pieces have none, it is a dot.
        std::string mark;

        [[nodiscard]] std::string label(bool with_marks) const {
            return mark.empty() ? text : (with_marks ? mark : "●") + " " + text;
        }
    };

    std::vector<Row> rows;
    /// A table's card is its cloth, on which the rows' roles are not used.
    bool on_felt = false;

    /// It is called only with an area of `picture_size`, and not at all if there is no room.
    std::function<void(kit::Canvas&, kit::Rect)> picture;
    kit::Size picture_size;
    std::string picture_in_words;
};

/// Called only while the card is in view or asked for, and then once for each change in the lobby.
using CardMaker = std::function<Card()>;

}  // namespace arcade::hosted
