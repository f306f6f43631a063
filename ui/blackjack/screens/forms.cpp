#include "ui/blackjack/screens/forms.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {

kit::Field typed_field(const control::Setting& setting, Draft& draft) {
    static constexpr std::size_t longest = 120;
    constexpr std::size_t box_width = 17;
    draft.follow(setting);
    kit::Field field = kit::field_of(setting);
    if (const std::optional<std::string>& text = draft.text()) {
        const std::vector<std::string_view> letters = graphemes(*text);
        const std::size_t room = box_width - (setting.step ? 1 : 0);
        field.value = letters.size() <= room
                          ? *text
                          : fmt::format("…{}", fmt::join(std::span(letters).last(room - 1), ""));
    }
    if (!draft.status()) {
        field.explanation = draft.status().error().message;
    } else if (setting.shown.size() > box_width) {
        field.explanation = fmt::format("{}. {}", setting.shown, setting.help);
    }
    field.typing_keys = {kit::Key::any_character, kit::Key::backspace};
    field.type = [setting, &draft](kit::Key pressed) {
        const bool goes_on = pressed == kit::Key::space || pressed == kit::Key::backspace;
        std::string text = draft.text().value_or(goes_on ? setting.typed : "");
        kit::type_text(text, pressed, longest);
        draft.edit(setting, std::move(text));
    };
    field.paste = [setting, &draft](std::string_view pasted) {
        std::string text;
        kit::paste_text(text, pasted, longest);
        draft.edit(setting, std::move(text));
    };
    return field;
}

void add_main_rules(std::vector<kit::Field>& rows, TableSetUp& set_up) {
    rows.push_back(typed_field(set_up.notation_setting(), set_up.draft()));
    rows.push_back(kit::field_of(set_up.preset_setting()));
    for (const Rule& rule : std::span(all_rules()).first(3)) {
        rows.push_back(kit::field_of(set_up.rule_setting(rule)));
    }
}

kit::Field all_rules_button(const kit::Services& services, std::shared_ptr<TableSetUp> set_up) {
    return kit::button_field(
        "All rules", "Doubling, splitting, surrender, the hole card, the cut card and limits.",
        [&services, set_up = std::move(set_up)] {
            return kit::Transition::push(rules_screen(services, set_up));
        });
}

kit::Field ramp_field(std::string& text) {
    static constexpr std::size_t longest = 80;
    static const std::array<std::string, 5> common{to_string(usual_ramp()), "10,20,40,80,120",
                                                   "5,5,10,20,40", "25,25,50,100,200", "10"};
    std::vector<kit::Key> keys = kit::keys("0123456789,.");
    keys.push_back(kit::Key::backspace);
    return {"Bet ramp",
            text,
            "The bets at a true count of 0 or less, 1, 2 and so on. Backspace and digits edit it.",
            [&text](int step) { text = kit::cycle_through(common, text, step); },
            keys,
            [&text](kit::Key pressed) { kit::type_text(text, pressed, longest); },
            [&text](std::string_view pasted) {
                text.clear();
                kit::paste_text(text, pasted, longest);
            }};
}

}  // namespace arcade::blackjack
