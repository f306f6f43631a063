#pragma once

#include <string>
#include <vector>

#include "ui/blackjack/control/prompt.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::blackjack {

/// A value that is typed or stepped beside the buttons, such as the bet.
struct Entry {
    /// Left out where there is no room.
    std::string label;
    std::string value;
};

/// The answers under the player's cards, picked with the arrows and Enter or by their keys. Every
/// one of them is guarded. The arrows pass over one that is not allowed.
class ButtonRow {
public:
    ButtonRow() = default;
    ButtonRow(std::vector<Answer> buttons, int selected)
        : buttons_(std::move(buttons)), selected_(selected) {}

    [[nodiscard]] int selected() const { return selected_; }
    void select(int index) { selected_ = index; }

    /// In the middle of one row or three, after the entry if there is one. While cards are moving
    /// it is not `live`, and shows no selection.
    void draw(kit::Canvas& canvas, kit::Rect area, bool live, const Entry& entry) const;

    /// The arrows and Enter, then the answers' own keys.
    [[nodiscard]] std::vector<kit::Binding> bindings();

private:
    /// The widths of the buttons: all alike if they fit, and otherwise as their labels need.
    [[nodiscard]] std::vector<int> widths_within(int room, int height) const;
    void draw_button(kit::Canvas& canvas, kit::Rect place, int index, bool live, bool plated) const;
    void move(int direction);

    std::vector<Answer> buttons_;
    int selected_ = 0;
};

}  // namespace arcade::blackjack
