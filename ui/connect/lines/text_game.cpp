#include "ui/connect/lines/text_game.hpp"

#include <array>

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"
#include "ui/lines/menu.hpp"

namespace arcade::connect {
namespace {

/// In the menu's order.
enum class TextGameItem { new_game, help, quit, play_computer };

lines::Menu menu_of(const TextGame& text_game) {
    lines::Menu menu{.title = "Welcome to " + game_name(text_game.shape),
                     .items = {{"1", "New Game", {"new"}}, {"2", "Help"}, {"3", "Quit"}},
                     .indent = "\t"};
    if (text_game.offers_computer) {
        menu.items.push_back({"4", "Play the Computer", {"computer"}});
    }
    return menu;
}

std::string instructions(Shape shape) {
    return fmt::format(fmt::runtime(asset("lines/connect-help.txt")),
                       fmt::arg("connect", shape.connect), fmt::arg("columns", shape.columns),
                       fmt::arg("last", Column{shape.columns - 1}.letter()));
}

/// connectN has four opponents, which go by their strength.
Level ask_level(lines::Console& console, Shape shape) {
    constexpr std::array levels = {Level::beginner, Level::casual, Level::strong, Level::perfect};
    lines::Menu menu{.title = "Choose the computer's level", .default_key = "2"};
    for (const Level level : levels) {
        const std::string name(name_of(level));
        const bool inexact = level == Level::perfect && !can_play_perfectly(shape);
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              capitalised(name) + (inexact ? ", as far as this board allows" : ""),
                              {name, name.substr(0, 1)}});
    }
    return levels[choose(console, menu)];
}

void take_move(lines::Console& console, Game& game, const BoardText& text, Computer& computer) {
    const Board& board = game.board();
    if (game.computer_to_move()) {
        const Choice choice = computer.choose(board, *game.options().computer, game.seed()).value();
        console.report(game.play(Move::drop(choice.column)));
        console.say("The computer plays " + text.place(board.last_cell().value()) + ".");
        return;
    }
    console.ask(
        {text.player(board.to_move()) + " Move? ", how_to_type_a_column(board.shape()) + "."},
        [&](std::string_view answer) {
            const Result<Column> column = parse_column(answer, board.shape());
            return column ? game.play(Move::drop(*column)) : column.error();
        });
}

void play_out(lines::Console& console, Game game, Computer& computer,
              const std::optional<Animation>& animation) {
    const BoardText text(game, Entry::column);
    text.show(console, false);
    while (!game.finished()) {
        take_move(console, game, text, computer);
        text.show(console, true, animation);
    }
    console.say(text.verdict());
}

}  // namespace

void play_text_game(lines::Console& console, const TextGame& text_game, Computer& computer) {
    SeedSequence seeds(text_game.seed);
    const auto play_against = [&](std::optional<Level> level) {
        const Options options{.start = Board(text_game.shape),
                              .computer = level,
                              .computer_side = level ? ask_computers_side(console) : Side::x};
        play_out(console, {options, seeds.next()}, computer, text_game.animation);
    };
    // The original indents its menu only the first time.
    for (lines::Menu menu = menu_of(text_game);; menu.indent = {}) {
        switch (static_cast<TextGameItem>(choose(console, menu))) {
            case TextGameItem::new_game:
                play_against(std::nullopt);
                break;
            case TextGameItem::play_computer:
                play_against(ask_level(console, text_game.shape));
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

}  // namespace arcade::connect
