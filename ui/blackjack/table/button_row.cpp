#include "ui/blackjack/table/button_row.hpp"

#include <algorithm>
#include <numeric>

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

std::vector<int> ButtonRow::widths_within(int room, int height) const {
    std::vector<int> widths(buttons_.size());
    std::ranges::transform(buttons_, widths.begin(),
                           [](const Button& button) { return kit::width_of(button.label) + 2; });
    const int count = static_cast<int>(widths.size());
    const int alike = std::min(std::ranges::max(widths) + 2 * height, (room + 1) / count - 1);
    return alike >= std::ranges::max(widths) ? std::vector(count, alike) : widths;
}

void ButtonRow::draw(kit::Canvas& canvas, kit::Rect area, bool live, const Entry& entry) const {
    if (buttons_.empty()) {
        return;
    }
    const int value_width = entry.value.empty() ? 0 : kit::width_of(entry.value) + 1;
    const int label_width = entry.label.empty() ? 0 : kit::width_of(entry.label) + 1;
    const std::vector<int> widths =
        widths_within(area.width - value_width - label_width, area.height);
    const int least = std::reduce(widths.begin(), widths.end(), value_width);
    const bool labelled = least + label_width <= area.width;
    const int gaps = static_cast<int>(widths.size()) - 1;
    const int packed = least + (labelled ? label_width : 0);
    const int gap = packed + gaps <= area.width ? 1 : 0;

    kit::Point point = area.centred({packed + gap * gaps, 1}).origin();
    if (labelled) {
        canvas.text(point, entry.label, "felt.text");
        point.x += label_width;
    }
    canvas.text(point, entry.value, "bet");
    point.x += value_width;
    for (int index = 0; index <= gaps; ++index) {
        // Plates with no gap between them would run together.
        draw_button(canvas, {point.x, area.y, widths[index], area.height}, index, live, gap > 0);
        point.x += widths[index] + gap;
    }
}

void ButtonRow::draw_button(kit::Canvas& canvas, kit::Rect place, int index, bool live,
                            bool plated) const {
    const Button& button = buttons_[index];
    const kit::Look& look = canvas.look();
    // Without colour to dim it, a choice that is not on offer leaves a gap.
    if (!button.enabled && !look.coloured()) {
        return;
    }
    const bool usable = live && button.enabled;
    const bool lit = live && index == selected_;
    const std::string_view on_plate = usable ? "felt.button" : "felt.button.off";
    const std::string_view on_cloth = usable ? "felt.title" : "felt.off";
    const std::string_view unlit = plated ? on_plate : on_cloth;
    const std::string_view role = lit ? "selected" : unlit;
    kit::Style style = look.style(role);
    const kit::Rect row = place.centred({place.width, 1});
    if (place.height > 1 && look.pixels() && (plated || lit)) {
        canvas.fill(row.row(-1), kit::Style{style.background}, U'▄');
        canvas.fill(row.row(1), kit::Style{style.background}, U'▀');
    }
    canvas.fill(row, style);
    if (plated && !look.coloured()) {
        canvas.line(row, "[", role);
        canvas.line(row, "]", role, kit::Align::right);
    }
    const kit::Point label = canvas.line(row, button.label, role, kit::Align::centre);
    if (lit) {
        canvas.rest_cursor(label);
    }
    // The footer has no room for every key, and P for Split is not one that people guess.
    const std::size_t letter = lower_case(button.label).find(button.shortcut);
    if (usable && letter != std::string::npos && !is_digit(button.shortcut)) {
        style.underline = true;
        canvas.put(label + kit::Point{static_cast<int>(letter), 0}, button.label[letter], style);
    }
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
             move(direction_of(pressed));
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
