#include "ui/connect/game_dialogue.hpp"

#include "engine/connect/opponent.hpp"
#include "ui/connect/game_ending.hpp"
#include "ui/connect/screens.hpp"
#include "ui/plain/connect/review.hpp"
#include "ui/plain/connect/set_up.hpp"
#include "ui/plain/connect/table.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::connect {
namespace {

/// Nothing for Back.
std::optional<Options> ask_next_game(const Game& game, const GameEnding& ending,
                                     const plain::Services& services, Computer& computer) {
    const bool match_goes_on = game.options().best_of > 0 && !game.match_winner();
    plain::Menu menu{.title = "What next?",
                     .items = {{"1", match_goes_on ? "Next game" : "Rematch"}, {"2", "Review"}},
                     .default_key = "1"};
    if (ending.next) {
        menu.items.push_back({"3", "Play " + opponent_at(*ending.next).full_name(), {"next"}});
    }
    menu.items.push_back({"B", "Back"});
    for (;;) {
        const std::string& key = menu.items[choose(services.console, menu)].key;
        if (key == "B") {
            return std::nullopt;
        }
        if (key != "2") {
            return key == "1" ? game.rematch() : Options{.computer = ending.next};
        }
        review_game(reviewed(game, services.player()), services, computer);
    }
}

}  // namespace

void game_dialogue(Session<Game>& session, const plain::Services& services, Computer& computer,
                   Afterwards afterwards) {
    for (;;) {
        plain::play(session, services, computer);
        const GameEnding ending = conclude(session.game(), services.archive, services.preferences);
        for (const std::string& detail : ending.details) {
            services.console.say(detail);
        }
        const std::optional<Options> next =
            afterwards == Afterwards::offer_more
                ? ask_next_game(session.game(), ending, services, computer)
                : std::nullopt;
        if (!next) {
            return;
        }
        session = services.begin<Game>(*next);
    }
}

void set_up_dialogue(const plain::Services& services, Computer& computer) {
    const Options options =
        ask_set_up(services.console, last_set_up(services.archive, services.preferences));
    remember_set_up(options, services.archive, services.preferences);
    auto session = services.begin<Game>(options);
    game_dialogue(session, services, computer, Afterwards::offer_more);
}

}  // namespace arcade::connect
