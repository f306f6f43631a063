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
    void add_activity(const Activity& activity, std::string key = {},
                      const std::string& prefix = {});
    /// The same, with a note that has been read.
    void add_activity(const Activity& activity, std::string key, const std::string& prefix,
                      const std::string& note);
    [[nodiscard]] bool has(const std::string& key) const;
    /// What an empty line chooses.
    void set_default(std::string key) { menu_.default_key = std::move(key); }

    [[nodiscard]] Handler ask() const { return actions_[choose(services_.console, menu_)]; }

private:
    Menu menu_;
    std::vector<Handler> actions_;
    const Services& services_;
};

/// Runs each action that is chosen, until an empty one is. Quitting an action comes back here.
void run_menu(const std::function<Handler()>& choose_action);

}  // namespace arcade::lines
