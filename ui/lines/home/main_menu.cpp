#include "ui/lines/home/main_menu.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/catalogue/offers.hpp"
#include "ui/catalogue/players.hpp"
#include "ui/kit/settings.hpp"
#include "ui/lines/home/action_menu.hpp"

namespace arcade::lines {
namespace {

void ask_name(const Services& services) {
    const std::string name = services.console.ask(
        {"Your name? ", "Type what the games should call you."}, parse_player_name);
    services.preferences.remember(kit::Settings::preference, {{"name", name}});
    services.console.say("From the next time that you start, you are " + name + ".");
}

void choose_player(Players& players, const Services& services) {
    Console& console = services.console;
    ActionMenu menu(std::string(who_is_playing), services);
    for (const KnownPlayer& player : players.all()) {
        menu.add({.label = player.label(),
                  .other_names = {lower_case(player.key), lower_case(player.name)}},
                 [&, key = player.key] { console.report(players.switch_to(key)); });
    }
    menu.add({"N", "New player", {"new"}}, [&] {
        console.ask({"Your name? ", "Type your name. " + std::string(what_a_player_has)},
                    [&](std::string_view typed) { return players.add(typed); });
    });
    menu.set_default("1");
    menu.ask()();
    console.say(players.all().front().label() + " is playing.");
}

std::string key_of(const Activity& activity) {
    return upper_case({&activity.shortcut, 1});
}

/// An empty line takes what waits for the player, or else starts a game.
void add_next_steps(ActionMenu& menu, const Catalogue& catalogue, const Services& services) {
    if (const std::optional<Activity>& game = catalogue.games[catalogue.first_game()].quick_start) {
        menu.add_activity(*game, key_of(*game));
        menu.set_default(key_of(*game));
    }
    const std::vector<Offer> offers = offers_of(catalogue, services);
    for (const auto& [activity, note] : offers) {
        menu.add_activity(activity, key_of(activity), {}, note);
    }
    if (!offers.empty()) {
        menu.set_default(key_of(offers.front().activity));
    }
    for (const GameDescription& game : catalogue.games) {
        for (const Activity& activity : game.activities) {
            if (activity.shortcut != 0 && !menu.has(key_of(activity))) {
                menu.add_activity(activity, key_of(activity));
            }
        }
    }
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
    for (const Activity& page : catalogue.more) {
        menu.add_activity(page, upper_case(first_graphemes(page.label, 1)));
    }
    menu.add({"B", "Back"}, {});
    return menu.ask();
}

/// What the player chose to do, or nothing for Quit.
Handler choose_game(const Catalogue& catalogue, const Services& services) {
    const std::vector<KnownPlayer> players =
        catalogue.players != nullptr ? catalogue.players->all() : std::vector<KnownPlayer>{};
    ActionMenu menu(players.size() > 1
                        ? "Terminal Arcade. " + players.front().label() + " is playing."
                        : "Terminal Arcade",
                    services);
    for (const GameDescription& game : catalogue.games) {
        menu.add_activity(game.start);
    }
    for (const GameDescription& game : catalogue.games) {
        std::ranges::for_each(game.other_starts,
                              [&](const Activity& start) { menu.add_activity(start); });
    }
    // The rest have letters, so that a script's numbers keep their meaning.
    add_next_steps(menu, catalogue, services);
    for (const Activity& activity : catalogue.activities) {
        menu.add_activity(activity, upper_case(first_graphemes(activity.label, 1)));
    }
    if (catalogue.players != nullptr) {
        menu.add({"P", "Players: switch, or add one", {"players"}},
                 [&] { choose_player(*catalogue.players, services); });
    }
    menu.add({"M", "More: puzzles, lessons, drills, history and statistics", {"more"}},
             [&] { run_menu([&] { return choose_more(catalogue, services); }); });
    menu.add(MenuItem{"Q", "Quit"}, {});
    return menu.ask();
}

}  // namespace

void run_main_menu(const Catalogue& catalogue, const Services& services) {
    Services lent = services;
    lent.from_menu = true;
    run_menu([&] { return choose_game(catalogue, lent); });
}

}  // namespace arcade::lines
