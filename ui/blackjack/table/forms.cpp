#include "ui/blackjack/table/forms.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/table/picture.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

/// The default rules come first.
std::vector<Preset> presets_for(const Rules& rules) {
    std::vector<Preset> all{{"", "Standard", {}}};
    all.insert(all.end(), presets().begin(), presets().end());
    for (Preset& preset : all) {
        for (const Rule& rule : all_rules()) {
            if (rule.scope != Rule::Scope::round) {
                static_cast<void>(rule.type.set(preset.rules, rule.type.get(rules).word));
            }
        }
    }
    return all;
}

}  // namespace

void TableForm::draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const {
    draw_picture(canvas, area);
}

kit::Field rule_field(const Rule& rule, Rules& rules) {
    const std::string word = rule.type.get(rules).word;
    return {std::string(rule.label), capitalised(word), fmt::format("{}.", rule.help),
            [&rules, &type = rule.type, word](int step) {
                static_cast<void>(type.set(rules, kit::cycle_through(type.steps, word, step)));
            }};
}

kit::Field preset_field(Rules& rules) {
    const std::vector<Preset> all = presets_for(rules);
    const int count = static_cast<int>(all.size());
    const auto index =
        static_cast<int>(std::ranges::find(all, rules, &Preset::rules) - all.begin());
    return {"Rules of", index == count ? "Your own" : std::string(all[index].title),
            capitalised(describe(rules)) + ".", [&rules, all, index, count](int step) {
                rules = all[index == count ? 0 : kit::cycle(index, step, count)].rules;
            }};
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
