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

}  // namespace

std::span<const Stop> tour() {
    using namespace keys;
    using Words = std::vector<std::string>;
    const Words two_players{"connect4", "--vs", "human", "--moves", "454545"};
    // On this board the solver answers at once.
    const Words small_board{"connect4",  "--vs", "human",   "--rows", "4",
                            "--columns", "4",    "--moves", "232323"};
    const Words dice{"dice", "--pool", "100"};
    const Words house{"blackjack", "--table", "house"};
    const Words casino{"blackjack", "--pool", "100"};
    // clang-format off
    static const std::vector<Stop> stops{
        {"Home", {}, {}, "Statistics", right},
        {"Help", {}, {"?"}, "HELP", ""},
        {"History", {}, {down, enter}, "HISTORY", down},
        {"Statistics", {}, {down, right, enter}, "STATISTICS", right},
        {"Settings", {}, {down, right, right, enter}, "SETTINGS", up},
        {"Trophies", {}, {left, enter}, "TROPHIES", down},

        {"ConnectSetUp", {"connect4"}, {}, "Start", up},
        {"Connect", two_players, {}, "CONNECT FOUR", left},
        {"ConnectOpponent", {"connect4", "--vs", "casual"}, {}, "Biscuit", left},
        {"ConnectHints", small_board, {tab}, "CONNECT FOUR", left},
        {"ConnectResult", two_players, {"d", enter}, "Player O wins!", right},
        {"ConnectReplay", {}, {down, enter, down, down, down, down, enter}, "of 10", left},
        {"Review", small_board, {"b", enter, right, enter}, "REVIEW", left, false},
        {"BetterMove", small_board, {"b", enter, right, enter, enter}, "REVIEW", left, false},
        {"Analysis", {"connect4", "--analyse", "--rows", "4", "--columns", "5", "--moves", "3344"},
         {}, "ANALYSIS", left},
        {"PuzzleMenu", {"connect4"}, {down, enter}, "PUZZLES", up},
        {"Puzzle", {"connect4"}, {down, enter, enter}, "puzzle of the day", left},

        {"DiceSetUp", {"dice"}, {}, "Start", up},
        {"Dice", dice, {enter}, "Pool $90", left},
        {"Pause", dice, {escape}, "Paused", down},
        {"DiceResult", dice, {"c"}, "You leave with $100", right},
        {"DiceReplay", {}, {down, enter, down, enter}, "of 2", left, false},

        {"BlackjackSetUp", {"blackjack"}, {}, "Start", up},
        {"HouseRules", house, {}, "Accept these rules?", right},
        {"House", house, {"y"}, "Stand", right},
        {"CasinoBet", casino, {}, "Deal", right},
        {"Casino", casino, {enter}, "Stand", right},
        {"Coach", casino, {enter, tab}, "Stand", right},
        {"Chart", casino, {escape, down, down, enter}, "STRATEGY CHART", right},
        {"Drill", casino, {escape, down, down, down, enter, enter}, "DRILL", right},
        {"BlackjackReplay", {}, {down, enter, down, down, enter}, "of 1", left, false},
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

void walk_to(const Stop& stop, Console& arcade) {
    arcade.wait_for("? help");
    std::vector<std::string_view> pressed;
    for (const std::string_view key : stop.route) {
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
