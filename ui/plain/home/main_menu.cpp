#include "ui/plain/home/main_menu.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

using Action = std::function<void()>;

/// A menu whose items are numbered as they are added, unless they bring a letter.
class ActionMenu {
public:
    ActionMenu(std::string title, const Services& services)
        : menu_{.title = std::move(title)}, services_(services) {}

    void add(MenuItem item, Action action) {
        item.key = item.key.empty() ? std::to_string(actions_.size() + 1) : item.key;
        menu_.items.push_back(std::move(item));
        actions_.push_back(std::move(action));
    }

    void add(const Activity& activity, std::string key = {}) {
        const std::string note =
            activity.note ? activity.note(services_.archive, services_.preferences) : "";
        add({std::move(key),
             activity.label + (note.empty() ? "" : ": " + note),
             {activity.short_name}},
            [&activity, &services = services_] { activity.dialogue(services); });
    }

    [[nodiscard]] Action ask() const { return actions_[choose(services_.console, menu_)]; }

private:
    Menu menu_;
    std::vector<Action> actions_;
    const Services& services_;
};

/// What the player chose to do, or nothing for Quit.
Action choose_game(const Catalogue& catalogue, const Services& services) {
    ActionMenu menu("Terminal Arcade", services);
    for (const GameDescription& game : catalogue.games) {
        menu.add(game.start);
    }
    for (const GameDescription& game : catalogue.games) {
        std::ranges::for_each(game.other_starts, [&](const Activity& start) { menu.add(start); });
    }
    // The rest have letters, so that a script's numbers keep their meaning.
    if (const std::optional<Listing> latest = services.archive.latest_unfinished("")) {
        menu.add(
            MenuItem{"C",
                     fmt::format("Continue {}: {}", catalogue.title_of(latest->kind),
                                 catalogue.overview(services.archive, latest->id).headline),
                     {"continue"}},
            [&, id = latest->id] {
                if (const Status resumed = catalogue.resume(services.archive.open(id), services);
                    !resumed) {
                    services.console.say(resumed.error().message);
                }
            });
    }
    menu.add(MenuItem{"Q", "Quit"}, {});
    return menu.ask();
}

}  // namespace

void run_main_menu(const Catalogue& catalogue, const Services& services) {
    while (const Action action = choose_game(catalogue, services)) {
        if (converse(action) == Ending::end_of_input) {
            Console::leave(Ending::end_of_input);
        }
    }
}

}  // namespace arcade::plain
