#include "ui/blackjack/screens/button_row.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/text.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {

namespace {

/// The letter or digit that presses it, if any.
char shortcut_of(const Answer& button) {
    return button.action.keys.empty() ? '\0'
                                      : static_cast<char>(character_of(button.action.keys.front()));
}

}  // namespace

std::vector<int> ButtonRow::widths_within(int room, int height) const {
    std::vector<int> widths(buttons_.size());
    std::ranges::transform(buttons_, widths.begin(), [](const Answer& button) {
        return kit::width_of(button.action.label) + 2;
    });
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
    const Answer& button = buttons_[index];
    const kit::Appearance& appearance = canvas.appearance();
    // Without colour to dim it, a choice that is not on offer leaves a gap.
    if (!button.allowed && !appearance.coloured()) {
        return;
    }
    const bool usable = live && button.allowed;
    const bool lit = live && index == selected_;
    const std::string_view on_plate = usable ? "felt.button" : "felt.button.off";
    const std::string_view on_cloth = usable ? "felt.title" : "felt.off";
    const std::string_view unlit = plated ? on_plate : on_cloth;
    const std::string_view role = lit ? "selected" : unlit;
    kit::Style style = appearance.style(role);
    const kit::Rect row = place.centred({place.width, 1});
    if (place.height > 1 && appearance.pixels() && (plated || lit)) {
        canvas.fill(row.row(-1), kit::Style{style.background}, U'▄');
        canvas.fill(row.row(1), kit::Style{style.background}, U'▀');
    }
    canvas.fill(row, style);
    if (plated && !appearance.coloured()) {
        canvas.line(row, "[", role);
        canvas.line(row, "]", role, kit::Align::right);
    }
    const kit::Point label = canvas.line(row, button.action.label, role, kit::Align::centre);
    if (lit) {
        canvas.rest_cursor(label);
    }
    // The footer has no room for every key, and P for Split is not one that people guess.
    const std::size_t letter = lower_case(button.action.label).find(shortcut_of(button));
    if (usable && letter != std::string::npos && !is_digit(shortcut_of(button))) {
        style.underline = true;
        canvas.put(label + kit::Point{static_cast<int>(letter), 0}, button.action.label[letter],
                   style);
    }
}

std::vector<kit::Binding> ButtonRow::bindings() {
    if (buttons_.empty()) {
        return {};
    }
    const auto verb = [](const control::Action& action) {
        return lower_case(action.label.substr(0, action.label.find(" $")));
    };
    const control::Action& lit = buttons_[selected_].action;
    control::Actions actions{{.help = "play the choice that is lit",
                              .keys = {kit::Key::enter, kit::Key::space},
                              .footer = lit.keys.empty() ? verb(lit) : "select",
                              .guarded = true,
                              .run = lit.run}};
    for (const Answer& button : buttons_) {
        actions.push_back(button.action);
        actions.back().footer =
            button.allowed && !is_digit(shortcut_of(button)) ? verb(button.action) : "";
    }
    std::vector<kit::Binding> keys{{{kit::Key::left, kit::Key::right},
                                    "←→",
                                    buttons_.size() > 1 ? "choose" : "",
                                    "Move to another choice",
                                    [this](kit::Key pressed) {
                                        move(direction_of(pressed));
                                        return kit::Transition{};
                                    }}};
    kit::add_bindings(keys, actions);
    return keys;
}

void ButtonRow::move(int direction) {
    do {
        selected_ = kit::cycle(selected_, direction, static_cast<int>(buttons_.size()));
    } while (!buttons_[selected_].allowed);
}

}  // namespace arcade::blackjack
