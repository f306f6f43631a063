#include "ui/catalogue/players.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/entry_popup.hpp"
#include "ui/kit/popup.hpp"
#include "ui/kit/text_entry.hpp"

namespace arcade::home {
namespace {

kit::Transition ask_for_new_player(Players& players) {
    return kit::Transition::push(
        kit::entry_screen({.title = "New player",
                           .advice = "Type your name. " + std::string(what_a_player_has),
                           .action = "add",
                           .description = "Add the player, and switch to them",
                           .longest = kit::longest_name,
                           .accept = std::bind_front(&Players::add, &players)}));
}

}  // namespace

kit::ScreenPtr players_menu(const Context& context) {
    Players& players = *context.catalogue.players;
    kit::Popup popup{.title = std::string(who_is_playing)};
    for (const KnownPlayer& player : players.all()) {
        const auto switch_to = [&players, key = player.key] {
            return kit::Transition::report(players.switch_to(key));
        };
        popup.choices.push_back({.label = player.label(), .act = switch_to, .verb = "switch"});
    }
    popup.choices.push_back({"New player", [&players] { return ask_for_new_player(players); }});
    return kit::popup_screen(std::move(popup));
}

kit::ScreenPtr more_menu(const Context& context) {
    const auto opening = [&context](kit::ScreenPtr (*page)(const Context&)) {
        return [&context, page] { return kit::Transition::push(page(context)); };
    };
    const TrophyCount trophies =
        count_trophies(context.catalogue, WonTrophies(context.services.preferences));
    kit::Popup popup{.title = "More",
                     .choices = {{"History", opening(history_screen)},
                                 {"Statistics", opening(statistics_screen)},
                                 {trophies.won > 0 ? "Trophies: " + trophies.text() : "Trophies",
                                  opening(trophies_screen)},
                                 {"Settings", opening(settings_screen)}}};
    for (const Activity& page : context.catalogue.more) {
        popup.choices.push_back({page.label, [&context, &page] {
                                     return kit::Transition::open(page.screen(context.services));
                                 }});
    }
    popup.choices.push_back({"Quit", kit::Transition::quit});
    return kit::popup_screen(std::move(popup));
}

}  // namespace arcade::home
