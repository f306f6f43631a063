#include "ui/kit/actions.hpp"

#include <array>

#include "engine/core/text.hpp"

namespace arcade::kit {
namespace {

std::string key_label(Key bound) {
    // From Key::enter on.
    constexpr std::array names = {"Enter", "Esc", "Tab",  "Bksp", "↑",    "↓",
                                  "←",     "→",   "Home", "End",  "PgUp", "PgDn"};
    if (!is_character(bound)) {
        return names.at(character_of(bound) - character_of(Key::enter));
    }
    return bound == Key::space ? "Space"
                               : upper_case(encode_utf8(std::u32string(1, character_of(bound))));
}

}  // namespace

Transition perform(const control::Action& action) {
    const auto run = [action] { return Transition::report(action()); };
    if (!action.confirmation) {
        return run();
    }
    const control::Confirmation& asked = *action.confirmation;
    return Transition::push(popup_screen(
        {.title = asked.question,
         .paragraphs = {asked.consequence},
         .choices = {{asked.decline, [] { return Transition{}; }, 'n'},
                     {action.label.empty() ? capitalised(action.word) : action.label, run, 'y'}},
         .guarded = true}));
}

void add_bindings(std::vector<Binding>& table, const control::Actions& actions) {
    for (const control::Action& action : actions) {
        if (!action.keys.empty()) {
            table.push_back({action.keys, key_label(action.keys.front()),
                             action.footer.value_or(action.word), capitalised(action.help),
                             [action](Key) { return perform(action); }, action.guarded});
        }
    }
}

std::vector<Choice> choices_of(const control::Actions& actions) {
    std::vector<Choice> choices;
    for (const control::Action& action : actions) {
        if (!action.label.empty()) {
            const char32_t first = action.keys.empty() ? 0 : character_of(action.keys.front());
            choices.push_back({action.label, [action] { return perform(action); },
                               first >= U'a' && first <= U'z' ? static_cast<char>(first) : '\0'});
        }
    }
    return choices;
}

Transition notice_of(const std::vector<control::Event>& events) {
    using Kind = control::Event::Kind;
    std::string text;
    for (const control::Event& event : events) {
        if (event.kind != Kind::move && event.kind != Kind::result) {
            text += (text.empty() ? "" : " ") + event.text;
        }
    }
    return {.notice = text};
}

}  // namespace arcade::kit
