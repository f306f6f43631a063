// The full screen and line mode play the same games.

#include <gmock/gmock.h>

#include "app/store/store.hpp"
#include "engine/core/text.hpp"
#include "tests/e2e/lines.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;

/// One seeded game, played to its end in each front end.
struct TwinGame {
    std::string name;
    std::string command;
    std::string lines;
    /// A space stands for a pause.
    std::string keys;
    /// What both say at the end.
    std::string ending;
};

void PrintTo(const TwinGame& game, std::ostream* out) {
    *out << game.name;
}

/// The player's one game, without the coach's notes: a screen does not wait for those.
std::pair<Record, Results> finished_game(const Folder& data, const std::string& player) {
    store::Store store(data.path(), player);
    const Listing listing = store.list({}).at(0);
    EXPECT_TRUE(listing.summary.finished) << player;
    Record record = *store.record(listing.id);
    for (std::string& move : record.moves) {
        move = move.substr(0, move.find('~'));
    }
    return {record, listing.summary.results};
}

class BothFrontEnds : public testing::TestWithParam<TwinGame> {};

TEST_P(BothFrontEnds, EndASeededGameTheSameWay) {
    const Folder data;
    const std::string command = GetParam().command + " --no-animation --player";
    const PipedRun in_lines = run_piped(
        fmt::format("arcade {} lines --data-dir '{}'", command, data.path()), GetParam().lines);
    EXPECT_THAT(in_lines.out, HasSubstr(GetParam().ending));

    const std::vector<std::string_view> words = split(command, " ");
    Launch launch{.arguments = {words.begin(), words.end()}};
    launch.arguments.insert(launch.arguments.end(), {"screen", "--data-dir", data.path()});
    Console screen(launch);
    screen.wait_until(&Display::on_alternate_screen);
    bool ending_shown = false;
    for (const std::string_view key : split(GetParam().keys, " ")) {
        screen.press_after_pause(key);
        screen.wait_until_idle();
        ending_shown = ending_shown || screen.screen().shows(GetParam().ending);
    }
    EXPECT_TRUE(ending_shown) << screen.screen().text();

    const auto [typed, typed_results] = finished_game(data, "lines");
    const auto [pressed, pressed_results] = finished_game(data, "screen");
    EXPECT_EQ(typed.options, pressed.options);
    EXPECT_EQ(typed.seed, pressed.seed);
    EXPECT_EQ(typed.moves, pressed.moves);
    EXPECT_EQ(typed_results, pressed_results);
}

INSTANTIATE_TEST_SUITE_P(
    LineMode, BothFrontEnds,
    testing::Values(TwinGame{"TwoPeople", "connect4 --vs human --moves 12121 --seed 1", "2\n1\n",
                             "2\r 1\r", " wins!"},
                    TwinGame{"Computer", "connect4 --vs strong --seed 5", "1\n2\n3\n4\n5\n6\n",
                             "1\r 2\r 3\r 4\r 5\r 6\r", "wins!"},
                    TwinGame{"Dice", "dice --pool 100 --seed 3", "10\nh\n10\nl\n0\n", "h \r l \r c",
                             "You won $10!"},
                    TwinGame{"House", "blackjack --table house --seed 4", "y\ny\nn\nn\n0\nn\n",
                             "y y n n n", "Dealer's total: 27"},
                    TwinGame{"Casino", "blackjack --pool 100 --seed 4", "10\nh\n0\n", "\r h c",
                             "You lost $10."}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
