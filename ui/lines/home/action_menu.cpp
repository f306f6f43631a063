#include "ui/lines/home/action_menu.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace arcade::lines {

void ActionMenu::add(MenuItem item, Handler action) {
    item.key = item.key.empty() ? std::to_string(actions_.size() + 1) : item.key;
    menu_.items.push_back(std::move(item));
    actions_.push_back(std::move(action));
}

void ActionMenu::add_activity(const Activity& activity, std::string key,
                              const std::string& prefix) {
    add_activity(activity, std::move(key), prefix, activity.read_note(services_));
}

void ActionMenu::add_activity(const Activity& activity, std::string key, const std::string& prefix,
                              const std::string& note) {
    std::vector<std::string> names{activity.short_name, lower_case(activity.label)};
    names.insert(names.end(), activity.other_names.begin(), activity.other_names.end());
    add({std::move(key),
         prefix + activity.label + (note.empty() ? "" : (prefix.empty() ? ": " : ", ") + note),
         std::move(names)},
        [dialogue = activity.dialogue, &services = services_] { dialogue(services); });
}

bool ActionMenu::has(const std::string& key) const {
    return std::ranges::count(menu_.items, key, &MenuItem::key) > 0;
}

void run_menu(const std::function<Handler()>& choose_action) {
    while (const Handler action = choose_action()) {
        if (converse(action) == Ending::end_of_input) {
            Console::leave(Ending::end_of_input);
        }
    }
}

}  // namespace arcade::lines
