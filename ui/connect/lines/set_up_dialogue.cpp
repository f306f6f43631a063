#include <functional>

#include <fmt/core.h>

#include "engine/connect/opponent.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/lines/menu.hpp"
#include "ui/lines/questions.hpp"

namespace arcade::connect {
namespace {

lines::Menu menu_of_rungs(std::string title, std::optional<Level> usual) {
    lines::Menu menu{.title = std::move(title),
                     .default_key = usual ? std::to_string(rung_of(*usual)) : "P"};
    for (const Level level : all_levels) {
        menu.items.push_back({std::to_string(rung_of(level)), opponent_at(level).full_name(),
                              opponent_words(level)});
    }
    return menu;
}

/// Asks for each in turn, and then again for as long as `check` refuses them.
void ask_until_allowed(lines::Console& console, const std::function<control::Settings()>& settings,
                       const std::function<Status()>& check) {
    for (Status allowed = Error{}; !allowed; console.report(allowed)) {
        for (const control::Setting& setting : settings()) {
            ask_setting(console, setting);
        }
        allowed = check();
    }
}

}  // namespace

std::optional<Level> ask_opponent(const LineServices& services, std::optional<Level> usual,
                                  bool offers_person) {
    lines::Menu menu = menu_of_rungs("Choose your opponent", usual);
    if (offers_person) {
        menu.items.push_back({"P", "Another person", {"person", "human"}});
    }
    const std::size_t chosen = choose(services.console, menu);
    return chosen < all_levels.size() ? std::optional(all_levels[chosen]) : std::nullopt;
}

Options ask_game_against_computer(const LineServices& services) {
    const std::optional<Level> level = ask_opponent(services, Options{}.computer, false);
    return {.computer = level, .computer_side = ask_computers_side(services.console)};
}

Options ask_set_up(const LineServices& services) {
    lines::Console& console = services.console;
    SetUp set_up(last_set_up(services.archive, services.preferences));
    set_up.opponent = ask_opponent(services, set_up.opponent, true);
    console.say(lines::how_to_take_the_usual);
    ask_until_allowed(
        console, [&] { return set_up.player_settings(); },
        [&] { return check_names(set_up.options().names); });
    ask_shape(console, set_up.shape);
    for (const control::Setting& setting : set_up.last_settings()) {
        ask_setting(console, setting);
    }
    return *set_up.accept(services.archive, services.preferences);
}

void ask_shape(lines::Console& console, Shape& shape) {
    bool keeps_it = true;
    ask_setting(console,
                control::switch_setting({fmt::format("{} in a row, on {} rows and {} columns",
                                                     shape.connect, shape.rows, shape.columns)},
                                        keeps_it, {}, {}));
    if (!keeps_it) {
        ask_until_allowed(
            console, [&] { return shape_settings(shape); }, [&] { return check_shape(shape); });
    }
}

Side ask_computers_side(lines::Console& console) {
    const lines::Menu starters{
        .title = "Choose who starts",
        .items = {{"1", "You", {"me", "i"}}, {"2", "The computer", {"computer", "c"}}},
        .default_key = "1"};
    return choose(console, starters) == 0 ? Side::x : Side::o;
}

}  // namespace arcade::connect
