#include "tests/e2e/harness/tour.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace arcade::test {
namespace {

Launch launch_for(const Stop& stop, Launch launch, const std::string& home) {
    const std::vector<std::string> own = arguments_for(stop);
    launch.arguments.insert(launch.arguments.begin(), own.begin(), own.end());
    launch.home = home;
    return launch;
}

std::string text_at_cursor(const Display& screen, std::size_t length) {
    std::string text;
    for (Place place = screen.cursor(); place.column < screen.columns() && length > 0; --length) {
        text += screen.at(place).glyph;
        ++place.column;
    }
    return text;
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): it is one table, with a line for each screen
std::span<const Stop> tour() {
    using namespace keys;
    using Words = std::vector<std::string>;
    const Words two_players{"connect4", "--vs", "human", "--moves", "454545"};
    // On this board the solver answers at once.
    const Words small_board{"connect4",  "--vs", "human",   "--rows", "4",
                            "--columns", "4",    "--moves", "232323"};
    const Words analysis{"connect4",  "--analyse", "--rows",  "4",
                         "--columns", "5",         "--moves", "3344"};
    const Words dice{"dice", "--pool", "100"};
    const Words house{"blackjack", "--table", "house"};
    const Words casino{"blackjack", "--pool", "100"};
    // clang-format off
    static const std::vector<Stop> stops{
        {"Home", {}, {}, "Players", right},
        {"More", {}, {"m"}, "Statistics", down},
        {"Players", {}, {"p"}, "Who is playing?", down},
        {"NewPlayer", {}, {"p", up, enter}, "Type your name", "", true, Pastes::taken},
        {"Help", {}, {"?"}, "HELP", ""},
        {"History", {}, {"m", ">History"}, "HISTORY", down},
        {"Statistics", {}, {"m", ">Statistics"}, "STATISTICS", right},
        {"Settings", {}, {"m", ">Settings"}, "SETTINGS", up},
        {"Trophies", {}, {"m", ">Trophies"}, "TROPHIES", down},
        {"Friends", {}, {"f"}, "PLAY WITH FRIENDS", ""},

        {"ConnectMenu", {"connect4"}, {}, "Two players", up},
        {"ConnectSetUp", {"connect4"}, {">Custom game"}, "Start", up},
        {"Connect", two_players, {}, "CONNECT FOUR", left},
        {"ConnectOpponent", {"connect4", "--vs", "casual"}, {}, "Biscuit", left},
        {"ConnectHints", small_board, {tab}, "CONNECT FOUR", left},
        {"ConnectResult", two_players, {"d", enter}, " wins!", right},
        {"Watch", {"connect4", "--watch", "fox", "--vs", "pip", "--moves", "454545"}, {}, "Ember wins!", ""},
        {"ConnectReplay", {}, {"m", ">History", down, down, down, down, enter}, "of 10", left},
        {"Review", small_board, {"b", enter, right, enter}, "REVIEW", left, false},
        {"BetterMove", small_board, {"b", enter, right, enter, enter}, "REVIEW", left, false},
        {"Analysis", analysis, {}, "ANALYSIS", left, true, Pastes::taken},
        {"PositionEntry", analysis, {"o"}, "Enter a position", "", false, Pastes::taken},
        {"PuzzleMenu", {"connect4"}, {">Puzzles"}, "PUZZLES", up},
        {"Puzzle", {"connect4"}, {">Puzzles", enter}, "You are", left},
        {"RushResult", {"connect4"}, {">Puzzles", ">Three-minute rush", escape}, "rush again", ""},

        {"Learn", {}, {">Learn"}, "LEARN", down},
        {"Route", {}, {">Learn", ">Route"}, "ROUTE", up},
        {"Sparring", {}, {">Learn", ">Route", left, down, right, up, up, enter}, "New: play D", left},
        {"Lesson", {}, {"t"}, "1 of", left},
        {"TwoPeopleSetUp", {"connect4"}, {">Two players"}, "Start", down},
        {"DiceSetUp", {"dice"}, {}, "Start", up},
        {"Dice", dice, {enter}, "Pool $90", left},
        {"Pause", dice, {escape}, "Paused", down},
        {"DiceResult", dice, {"c"}, "You leave with $100", right},
        {"DiceReplay", {}, {"m", ">History", down, enter}, "of 2", left, false},

        {"BlackjackTables", {"blackjack"}, {}, "House table", right},
        {"BlackjackSetUp", {"blackjack"}, {">Rules"}, "Start", up},
        {"HouseRules", house, {}, "Accept these rules?", right},
        {"House", house, {"y"}, "Stand", right},
        {"CasinoBet", casino, {}, "Deal", right},
        {"Casino", casino, {enter}, "Stand", right},
        {"Coach", casino, {enter, tab}, "Stand", right},
        {"Chart", casino, {escape, ">Strategy chart"}, "STRATEGY CHART", right},
        {"Drill", casino, {escape, ">Drills", enter}, "DRILL", right},
        {"AllRules", {"blackjack", "--decks", "1"}, {">All rules"}, "Done", up},
        {"Coaching", casino, {escape, ">Coaching"}, "Save", up},
        {"Drills", casino, {escape, ">Drills"}, "DRILLS", down},
        {"Countdown", {"blackjack", "--drill", "countdown"}, {}, "Enter start", ""},
        {"TrueCount", {"blackjack", "--drill", "true-count"}, {}, "rue count", up},
        {"DrillProgress", casino, {escape, ">Drills", enter, "s", escape, ">Progress"},
         "PROGRESS", ""},
        {"Mistakes", casino, {enter, "d", escape, ">Review mistakes"}, "1 of 1", ""},
        // With a bankroll that the table refuses, nothing is simulated and the screen stands still.
        {"Plan", {"blackjack", "--min-bet", "20000"}, {up, right, escape, ">Learn", ">Betting plan"},
         "bankroll is less", down},
        {"BlackjackReplay", {}, {"m", ">History", down, down, enter}, "of 1", left},
    };
    // clang-format on
    return stops;
}

const Stop& stop_named(std::string_view name) {
    const auto found = std::ranges::find(tour(), name, &Stop::name);
    if (found == tour().end()) {
        throw std::out_of_range(std::string(name) + " is not on the tour");
    }
    return *found;
}

std::string database_below(const std::string& home) {
    return home + "/.local/share/terminal-arcade/arcade.db";
}

LivedInHome::LivedInHome() {
    const std::filesystem::path database = database_below(path());
    std::filesystem::create_directories(database.parent_path());
    write_file(database, read_file(ARCADE_FIXTURE));
}

std::vector<std::string> arguments_for(const Stop& stop) {
    std::vector<std::string> arguments = stop.arguments;
    arguments.insert(arguments.end(), {"--seed", "1", "--no-animation"});
    return arguments;
}

void select(Console& arcade, std::string_view label, std::string_view key) {
    for (int tries = 0; tries < 40; ++tries) {
        if (text_at_cursor(arcade.screen(), label.size() + 3).find(label) != std::string::npos) {
            return;
        }
        const Picture before = arcade.screen().picture();
        arcade.press(key);
        arcade.wait_until([&](const Display& screen) { return screen.picture() != before; }, label);
        arcade.wait_until_idle();
    }
    throw std::runtime_error(std::string(label) + " is not in\n" + arcade.screen().text());
}

void walk_to(const Stop& stop, Console& arcade) {
    arcade.wait_for("? help");
    arcade.wait_until_idle();
    std::vector<std::string_view> pressed;
    for (std::string_view key : stop.route) {
        if (key.starts_with('>')) {
            select(arcade, key.substr(1));
            key = keys::enter;
        }
        // Only a repeat of a key can be taken for a held one.
        if (!key.starts_with(keys::escape) && std::ranges::count(pressed, key) > 0) {
            arcade.press_after_pause(key);
        } else {
            arcade.press(key);
        }
        pressed.push_back(key);
        arcade.wait_until_idle();
    }
    arcade.wait_for(stop.landmark);
    arcade.wait_until_idle();
}

ArcadeOnScreen::ArcadeOnScreen(const Stop& stop, Launch launch)
    : Console(launch_for(stop, std::move(launch), path())) {
    walk_to(stop, *this);
}

}  // namespace arcade::test
