#include "ui/plain/connect/set_up.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/connect/computer/computer.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/set_up_choices.hpp"
#include "engine/core/either.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/menu.hpp"
#include "ui/plain/questions.hpp"

namespace arcade::plain {
namespace {

/// Nothing for another person.
std::optional<connect::Level> ask_rung(Console& console, std::optional<connect::Level> usual) {
    Menu menu{.title = "Choose your opponent",
              .default_key = usual ? std::to_string(rung_of(*usual)) : "P"};
    for (const connect::Level level : connect::all_levels) {
        const connect::Opponent& opponent = opponent_at(level);
        menu.items.push_back({std::to_string(rung_of(level)),
                              opponent.full_name(),
                              {lower_case(opponent.name), std::string(name_of(level))}});
    }
    menu.items.push_back({"P", "Another person", {"person", "human"}});
    const std::size_t chosen = choose(console, menu);
    return chosen < connect::all_levels.size() ? std::optional(connect::all_levels[chosen])
                                               : std::nullopt;
}

std::string ask_player_name(Console& console, std::string_view whose, const std::string& usual) {
    const std::string shown = usual.empty() ? "none" : usual;
    return console.ask(
        {fmt::format("{} name? ({}) ", whose, shown),
         "Type a name, or none. With both names, the results are kept under them.", shown},
        [](std::string_view typed) -> Result<std::string> {
            if (graphemes(typed).size() > connect::longest_player_name) {
                return Error{
                    fmt::format("A name has at most {} characters.", connect::longest_player_name)};
            }
            return lower_case(typed) == "none" ? "" : printable(typed);
        });
}

std::array<std::string, 2> ask_player_names(Console& console,
                                            const std::array<std::string, 2>& usual) {
    for (;;) {
        std::array names{ask_player_name(console, "The opener's", usual[0]),
                         ask_player_name(console, "The other's", usual[1])};
        const Status allowed = connect::check_names(names);
        if (allowed) {
            return names;
        }
        console.say(allowed.error().message);
    }
}

/// One of the choices, of which 0 is none.
int ask_length(Console& console, std::string_view what, std::span<const int> choices, int usual) {
    std::vector<std::string> words;
    for (const int choice : choices) {
        words.push_back(choice == 0 ? "none" : std::to_string(choice));
    }
    const std::string hint = "Type " + either(words) + ".";
    const std::string shown = usual == 0 ? "none" : std::to_string(usual);
    return console.ask({fmt::format("{}? ({}) ", what, shown), hint, shown},
                       [&](std::string_view typed) -> Result<int> {
                           const int number =
                               lower_case(typed) == "none" ? 0 : parse_integer(typed).value_or(-1);
                           if (std::ranges::count(choices, number) == 0) {
                               return Error{quote(typed) + " is not a choice. " + hint};
                           }
                           return number;
                       });
}

}  // namespace

connect::Level ask_level(Console& console, connect::Shape shape) {
    Menu menu{.title = "Choose the computer's level"};
    for (const connect::Level level : connect::classic_levels) {
        const std::string name(connect::name_of(level));
        const bool inexact =
            level == connect::Level::perfect && !connect::can_play_perfectly(shape);
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              capitalised(name) + (inexact ? ", as far as this board allows" : ""),
                              {name, name.substr(0, 1)}});
        if (level == connect::Options{}.computer) {
            menu.default_key = menu.items.back().key;
        }
    }
    return connect::classic_levels[choose(console, menu)];
}

connect::Options ask_opponent(Console& console, connect::Shape shape) {
    const connect::Level level = ask_level(console, shape);
    const Menu starters{
        .title = "Choose who starts",
        .items = {{"1", "You", {"me", "i"}}, {"2", "The computer", {"computer", "c"}}},
        .default_key = "1"};
    return {.start = connect::Board(shape),
            .computer = level,
            .computer_side = choose(console, starters) == 0 ? connect::Side::x : connect::Side::o};
}

connect::Shape ask_shape(Console& console, connect::Shape usual) {
    for (;;) {
        const connect::Shape shape{
            .connect =
                ask_number(console, "How many in a row", usual.connect, 2, connect::most_columns),
            .rows = ask_number(console, "Rows", usual.rows, 1, connect::most_rows),
            .columns = ask_number(console, "Columns", usual.columns, 1, connect::most_columns)};
        const Status allowed = check_shape(shape);
        if (allowed) {
            return shape;
        }
        console.say(allowed.error().message);
    }
}

connect::Options ask_set_up(Console& console, const connect::Options& usual) {
    connect::Options options{.computer = ask_rung(console, usual.computer)};
    console.say(how_to_take_the_usual);
    if (options.computer) {
        const bool opens =
            ask_yes_or_no(console, "Do you open", usual.computer_side == connect::Side::x);
        options.computer_side = opens ? connect::Side::x : connect::Side::o;
    } else {
        options.names = ask_player_names(console, usual.names);
        options.best_of = ask_length(console, "Best of", connect::match_lengths, usual.best_of);
        options.clock_seconds = ask_length(console, "Seconds on each clock", connect::clock_lengths,
                                           usual.clock_seconds);
    }
    const bool red =
        ask_yes_or_no(console, "Does red open", usual.opener_colour == connect::DiscColour::red);
    options.opener_colour = red ? connect::DiscColour::red : connect::DiscColour::black;
    const connect::Shape shape = usual.start.shape();
    const bool keeps_shape = ask_yes_or_no(console,
                                           fmt::format("{} in a row, on {} rows and {} columns",
                                                       shape.connect, shape.rows, shape.columns),
                                           true);
    options.start = connect::Board(keeps_shape ? shape : ask_shape(console, shape));
    return options;
}

}  // namespace arcade::plain
