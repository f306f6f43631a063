#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/blackjack/rules.hpp"
#include "ui/kit/screen.hpp"

namespace arcade::blackjack {

/// Whether Stand is lit at first instead of Hit, so that a hasty Enter does not hit a 20.
[[nodiscard]] constexpr bool looks_enough(const Hand& hand) {
    return hand.total().best() >= (hand.total().soft() ? 18 : 17);
}

struct Button {
    std::string label;
    /// The lower-case letter or the digit that presses it, if any.
    char shortcut = 0;
    /// For the help screen.
    std::string description;
    std::function<kit::Transition(kit::Millis now)> press;
    /// The arrows pass over one that is not. Its shortcut still presses it, to be told why.
    bool enabled = true;
};

/// Hit, Stand and the rest, as far as the rules have them.
[[nodiscard]] std::vector<Button> buttons_for_actions(
    const Rules& rules, const std::function<bool(Action)>& allowed,
    const std::function<kit::Transition(Action, kit::Millis now)>& press);

/// A value that is typed or stepped beside the buttons, such as the bet.
struct Entry {
    /// Left out where there is no room.
    std::string label;
    std::string value;
};

/// The choices under the player's cards, picked with the arrows and Enter or by their letters.
/// Every one of them is guarded.
class ButtonRow {
public:
    ButtonRow() = default;
    ButtonRow(std::vector<Button> buttons, int selected)
        : buttons_(std::move(buttons)), selected_(selected) {}

    [[nodiscard]] int selected() const { return selected_; }
    void select(int index) { selected_ = index; }

    /// In the middle of one row or three, after the entry if there is one. While cards are moving
    /// it is not `live`, and shows no selection.
    void draw(kit::Canvas& canvas, kit::Rect area, bool live, const Entry& entry = {}) const;

    /// The arrows and Enter, then the shortcuts.
    [[nodiscard]] std::vector<kit::Binding> bindings(kit::Millis now);

private:
    /// The widths of the buttons: all alike if they fit, and otherwise as their labels need.
    [[nodiscard]] std::vector<int> widths_within(int room, int height) const;
    void draw_button(kit::Canvas& canvas, kit::Rect place, int index, bool live, bool plated) const;
    void move(int direction);

    std::vector<Button> buttons_;
    int selected_ = 0;
};

}  // namespace arcade::blackjack
