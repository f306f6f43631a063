#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/catalogue/game_description.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::lines {

using Handler = std::function<void()>;

/// A menu whose items are numbered as they are added, unless they bring a letter.
class ActionMenu {
public:
    ActionMenu(std::string title, const Services& services)
        : menu_{.title = std::move(title)}, services_(services) {}

    void add(MenuItem item, Handler action);
    /// The activity outlives the action.
    void add_activity(const Activity& activity, std::string key = {},
                      const std::string& prefix = {});

    [[nodiscard]] Handler ask() const { return actions_[choose(services_.console, menu_)]; }

private:
    Menu menu_;
    std::vector<Handler> actions_;
    const Services& services_;
};

/// Runs each action that is chosen, until an empty one is. Quitting an action comes back here.
void run_menu(const std::function<Handler()>& choose_action);

}  // namespace arcade::lines
