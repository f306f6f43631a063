#include "ui/blackjack/table/button_row.hpp"

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {

std::vector<Button> buttons_for_actions(
    const Rules& rules, const std::function<bool(Action)>& allowed,
    const std::function<kit::Transition(Action, kit::Millis now)>& press) {
    constexpr std::array<const char*, all_actions.size()> descriptions = {
        "Take a card", "Take no more cards", "Double the bet, for exactly one more card",
        "Split a pair into two hands, with a bet on each", "Give up the hand, and half the bet"};
    std::vector<Button> buttons;
    for (const Action action : all_actions) {
        if (action != Action::surrender || rules.surrender) {
            buttons.push_back({capitalised(name_of(action)),
                               lower_case(std::string(1, letter_of(action))).front(),
                               descriptions[static_cast<int>(action)],
                               [press, action](kit::Millis now) { return press(action, now); },
                               allowed(action)});
        }
    }
    return buttons;
}

int ButtonRow::width() const {
    int width = 0;
    for (const Button& button : buttons_) {
        width += kit::width_of(button.label) + 2;
    }
    return width;
}

void ButtonRow::draw(kit::Canvas& canvas, kit::Point start, bool live) const {
    for (int i = 0; i < std::ssize(buttons_); ++i) {
        const Button& button = buttons_[i];
        const kit::Point label = start + kit::Point{1, 0};
        const bool usable = live && button.enabled;
        // Without colour to dim it, a choice that is not on offer leaves a gap.
        const bool hidden = !button.enabled && !canvas.look().coloured();
        start = kit::draw_button(canvas, start,
                                 hidden ? std::string(button.label.size(), ' ') : button.label,
                                 live && i == selected_, usable ? "felt.title" : "felt.off");
        // The footer has no room for every key, and P for Split is not one that people guess.
        const std::size_t letter = lower_case(button.label).find(button.shortcut);
        if (usable && letter != std::string::npos && !is_digit(button.shortcut)) {
            kit::Style style = canvas.look().style(i == selected_ ? "selected" : "felt.title");
            style.underline = true;
            canvas.put(label + kit::Point{static_cast<int>(letter), 0}, button.label[letter],
                       style);
        }
    }
}

void ButtonRow::draw(kit::Canvas& canvas, const TableLayout& layout, bool live) const {
    draw(canvas, layout.indented(layout.buttons, width()).origin(), live);
}

std::vector<kit::Binding> ButtonRow::bindings(kit::Millis now) {
    if (buttons_.empty()) {
        return {};
    }
    // A press may replace this row, so each binding has its own copy of the action.
    const auto pressing = [now](const Button& button) {
        return [now, press = button.press](kit::Key) { return press(now); };
    };
    const auto verb = [](const Button& button) {
        return lower_case(button.label.substr(0, button.label.find(" $")));
    };
    std::vector<kit::Binding> table{
        {{kit::Key::left, kit::Key::right},
         "←→",
         "choose",
         "Move to another choice",
         [this](kit::Key pressed) {
             move(kit::direction_of(pressed));
             return kit::Transition{};
         }},
        {{kit::Key::enter, kit::Key::space},
         "Enter",
         buttons_[selected_].shortcut == 0 ? verb(buttons_[selected_]) : "select",
         "Play the choice that is lit",
         pressing(buttons_[selected_]),
         true}};
    for (const Button& button : buttons_) {
        if (button.shortcut != 0) {
            table.push_back({{kit::key(button.shortcut)},
                             upper_case({&button.shortcut, 1}),
                             button.enabled && !is_digit(button.shortcut) ? verb(button) : "",
                             button.description,
                             pressing(button),
                             true});
        }
    }
    return table;
}

void ButtonRow::move(int direction) {
    do {
        selected_ = kit::cycle(selected_, direction, static_cast<int>(buttons_.size()));
    } while (!buttons_[selected_].enabled);
}

}  // namespace arcade::blackjack
