#include <fmt/core.h>

#include "ui/blackjack/control/house_controller.hpp"
#include "ui/blackjack/lines/cards.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/lines/actions.hpp"

namespace arcade::blackjack {
namespace {

void show_house_rules(lines::Console& console) {
    console.say();
    console.say("Blackjack, by the rules of the house:");
    for (const std::string_view rule : house_rules()) {
        console.say(fmt::format("- {}", rule));
    }
    console.say();
}

/// A script is asked every question, since its answers are told apart only by their order. So is
/// a player who has the drawings, since that is the original program, to the byte.
bool spares_question(const lines::Console& console, const HouseGame& game) {
    return game.obvious_move() && !console.is_scripted() && !console.options().pictures;
}

void tell_dealers_draw(lines::Console& console, const HouseGame& game) {
    console.say(spares_question(console, game) ? dealer_took(game) : last_chance(game));
}

void show_house_table(lines::Console& console, const HouseGame& game) {
    if (game.phase() == HouseGame::Phase::rules) {
        console.say("No cards have been dealt yet.");
        return;
    }
    console.say();
    show_cards(console, game);
    if (game.phase() == HouseGame::Phase::second_draw) {
        tell_dealers_draw(console, game);
    }
    if (game.in_round()) {
        return;
    }
    console.say(fmt::format("Your total: {}", game.player_total()));
    console.say(fmt::format("Dealer's total: {}", game.dealer().total().best()));
    if (game.outcome() == Outcome::bust) {
        console.say("You are bust.");
    } else if (game.dealer().total().bust()) {
        console.say("The dealer is bust.");
    }
    console.say(verdict(game.outcome()));
    console.say();
    console.say(game.headline() + ".");
}

/// `cards` is how many the player held before the move.
void tell_house_move(lines::Console& console, const HouseGame& game, bool was_in_round, int cards) {
    if (was_in_round && game.player().size() > cards) {
        console.say();
        console.say("You draw the " + name_of(game.player().cards().back()) + ".");
        if (game.in_round()) {
            show_hand(console, "You have", game.player());
        }
    } else if (was_in_round && game.phase() == HouseGame::Phase::second_draw) {
        console.say();
        tell_dealers_draw(console, game);
    }
    if (!was_in_round || !game.in_round()) {
        show_house_table(console, game);
    }
}

}  // namespace

void play_in_lines(Session<HouseGame> session, const lines::Services& services) {
    lines::Console& console = services.console;
    HouseController controller(std::move(session), services);
    const HouseGame& game = controller.game();
    controller.open_pages_with([&](Page page, auto) {
        if (page == Page::record) {
            show_record(services);
        } else {
            page == Page::rules ? show_house_rules(console) : show_house_table(console, game);
        }
        return Status{};
    });
    if (game.phase() == HouseGame::Phase::rules) {
        show_house_rules(console);
    } else if (!game.finished()) {
        show_house_table(console, game);
    }
    while (!game.finished()) {
        const bool was_in_round = game.in_round();
        const int cards = game.player().size();
        if (spares_question(console, game)) {
            lines::advance(console, controller);
        } else {
            if (game.phase() == HouseGame::Phase::aces) {
                console.say();
                console.say(controller.prompt().hint);
            }
            ask(console, controller, commands_of(console, controller.actions()));
        }
        if (!game.finished()) {
            tell_house_move(console, game, was_in_round, cards);
        }
        say_events(console, controller);
    }
    console.say();
    if (game.rounds() == 0) {
        console.say("You have quit the game.");
    }
    console.say("Goodbye!");
}

}  // namespace arcade::blackjack
