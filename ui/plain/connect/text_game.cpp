#include "ui/plain/connect/text_game.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "ui/plain/connect/set_up.hpp"
#include "ui/plain/connect/table.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

/// In the menu's order.
enum class TextGameItem { new_game, help, quit, play_computer };

Menu menu_of(const TextGame& text_game) {
    Menu menu{.title = "Welcome to " + connect::game_name(text_game.shape),
              .items = {{"1", "New Game", {"new"}}, {"2", "Help"}, {"3", "Quit"}},
              .indent = "\t"};
    if (text_game.offers_computer) {
        menu.items.push_back({"4", "Play the Computer", {"computer"}});
    }
    return menu;
}

std::string instructions(connect::Shape shape) {
    return fmt::format(fmt::runtime(asset("plain/connect-help.txt")),
                       fmt::arg("connect", shape.connect), fmt::arg("columns", shape.columns),
                       fmt::arg("last", connect::Column{shape.columns - 1}.letter()));
}

}  // namespace

void play(Console& console, const TextGame& text_game, connect::Computer& computer) {
    SeedSequence seeds(text_game.seed);
    const auto play_with = [&](const connect::Options& options) {
        Session<connect::Game> session(options, seeds.next());
        play(console, session, computer, {.animation = text_game.animation});
    };
    // The original indents its menu only the first time.
    for (Menu menu = menu_of(text_game);; menu.indent = {}) {
        switch (static_cast<TextGameItem>(choose(console, menu))) {
            case TextGameItem::new_game:
                play_with({.start = connect::Board(text_game.shape), .computer = std::nullopt});
                break;
            case TextGameItem::play_computer:
                play_with(ask_opponent(console, text_game.shape));
                break;
            case TextGameItem::help:
                console.say();
                console.write(instructions(text_game.shape));
                break;
            case TextGameItem::quit:
                console.say();
                return;
        }
    }
}

}  // namespace arcade::plain
