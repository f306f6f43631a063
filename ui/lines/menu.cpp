#include "ui/lines/menu.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::lines {
namespace {

bool answers_to(const MenuItem& item, const std::string& word) {
    return word == lower_case(item.key) || word == lower_case(item.key + ")") ||
           word == lower_case(item.label) || std::ranges::count(item.other_names, word) > 0;
}

}  // namespace

int choose(Console& console, const Menu& menu) {
    console.say();
    console.say(menu.title);
    std::vector<std::string> keys;
    for (const MenuItem& item : menu.items) {
        keys.push_back(item.key);
        console.say(fmt::format("{}{}) {}{}", menu.indent, item.key, item.label,
                                item.key == menu.default_key ? " (default)" : ""));
    }
    console.say();
    const Question question{
        .prompt = ">> ",
        .hint = "Type " + either(keys) + ".",
        .default_answer = menu.default_key,
        .help_is_an_answer = std::ranges::any_of(
            menu.items, [](const auto& item) { return answers_to(item, "help"); })};
    return console.ask(question, [&](std::string_view answer) -> Result<int> {
        // A label may be a player's name, which must not hide another item's key.
        auto found = std::ranges::find(menu.items, upper_case(answer), &MenuItem::key);
        if (found == menu.items.end()) {
            found = std::ranges::find_if(
                menu.items, [&](const auto& item) { return answers_to(item, lower_case(answer)); });
        }
        if (found != menu.items.end()) {
            return static_cast<int>(found - menu.items.begin());
        }
        return Error{fmt::format("{} is not on the menu. {}", quote(answer), question.hint)};
    });
}

}  // namespace arcade::lines
