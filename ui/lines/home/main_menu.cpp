#include "ui/lines/home/main_menu.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text_entry.hpp"
#include "ui/lines/home/action_menu.hpp"

namespace arcade::lines {
namespace {

void ask_name(const Services& services) {
    const std::string name = services.console.ask(
        {"Your name? ", "Type what the games should call you."},
        [](std::string_view typed) -> Result<std::string> {
            if (graphemes(typed).size() > kit::longest_name) {
                return Error{fmt::format("A name has at most {} characters.", kit::longest_name)};
            }
            return printable(typed);
        });
    services.preferences.remember(kit::Settings::preference, {{"name", name}});
    services.console.say("From the next time that you start, you are " + name + ".");
}

/// All that the home screen offers besides the games. Nothing for Back.
Handler choose_more(const Catalogue& catalogue, const Services& services) {
    ActionMenu menu("More", services);
    for (const GameDescription& game : catalogue.games) {
        for (const Activity& activity : game.activities) {
            menu.add_activity(activity, {}, game.title + ": ");
        }
    }
    menu.add({"H", "History"}, [&] { browse_history(catalogue, services); });
    menu.add({"S", "Statistics", {"stats"}}, [&] { say_statistics(catalogue, services); });
    menu.add({"T", "Trophies"}, [&] { say_trophies(catalogue, services); });
    menu.add({"N", "Your name", {"name"}}, [&] { ask_name(services); });
    for (const Activity& page : catalogue.settings) {
        menu.add_activity(page, upper_case(first_graphemes(page.label, 1)));
    }
    menu.add({"B", "Back"}, {});
    return menu.ask();
}

/// What the player chose to do, or nothing for Quit.
Handler choose_game(const Catalogue& catalogue, const Services& services) {
    ActionMenu menu("Terminal Arcade", services);
    for (const GameDescription& game : catalogue.games) {
        menu.add_activity(game.start);
    }
    for (const GameDescription& game : catalogue.games) {
        std::ranges::for_each(game.other_starts,
                              [&](const Activity& start) { menu.add_activity(start); });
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
    for (const GameDescription& game : catalogue.games) {
        for (const Activity& activity : game.activities) {
            if (activity.shortcut != 0) {
                menu.add_activity(activity, upper_case(std::string(1, activity.shortcut)));
            }
        }
    }
    for (const Activity& activity : catalogue.activities) {
        menu.add_activity(activity, upper_case(first_graphemes(activity.label, 1)));
    }
    menu.add({"M", "More: puzzles, lessons, drills, history and statistics", {"more"}},
             [&] { run_menu([&] { return choose_more(catalogue, services); }); });
    menu.add(MenuItem{"Q", "Quit"}, {});
    return menu.ask();
}

}  // namespace

void run_main_menu(const Catalogue& catalogue, const Services& services) {
    run_menu([&] { return choose_game(catalogue, services); });
}

}  // namespace arcade::lines
