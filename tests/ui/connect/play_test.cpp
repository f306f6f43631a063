#include <gtest/gtest.h>

#include "engine/connect/notation.hpp"
#include "tests/support/stage.hpp"
#include "ui/connect/screens.hpp"

namespace arcade::connect {
namespace {

using kit::Key;

class ConnectPlay : public testing::Test {
protected:
    Services services() { return {stage.services(), computer}; }
    void start(const Options& options) { stage.show(new_game(options, services())); }
    Game saved() { return *replay<Game>(stage.archive.games.back().record); }

    void drop_in(std::string_view columns) {
        for (const Key column : kit::keys(columns)) {
            stage.press(column);
            stage.press(Key::enter);
        }
    }

    Computer computer;
    test::Stage stage;
};

TEST_F(ConnectPlay, EnterAloneStartsAGameAgainstCasual) {
    stage.show(set_up_screen(last_set_up(stage.archive, stage.archive), services()));
    stage.press(Key::enter);
    stage.press(Key::enter);
    EXPECT_EQ(saved().options(), Options{});
    EXPECT_EQ(saved().board().move_count(), 2);
}

TEST_F(ConnectPlay, EscLeavesABoardThatIsTooTallForTheTerminal) {
    start({.start = Board({4, 20, 7})});
    stage.resize({39, 16});
    stage.press(Key::escape);
    stage.resize({40, 16});
    EXPECT_TRUE(stage.shows("Needs 40x24"));
    stage.press(Key::escape);
    EXPECT_TRUE(stage.shows("HOME"));
}

TEST_F(ConnectPlay, ARematchKeepsTheScoreAndTheOtherSideOpens) {
    start({.computer = std::nullopt});
    drop_in("adadbdcd");
    EXPECT_TRUE(stage.shows("Player X wins!"));
    stage.press(Key::enter);
    EXPECT_EQ(saved().options().opener_colour, DiscColour::black);
    EXPECT_EQ(saved().options().score, (MatchScore{.o = 1}));
    EXPECT_TRUE(stage.shows("Red (X) 0 - 1 Yellow (O)"));
    stage.settings.theme = "high-contrast";
    EXPECT_TRUE(stage.shows("Orange (X) 0 - 1 Blue (O)"));
}

TEST_F(ConnectPlay, AFullBoardIsATie) {
    start({.start = Board({3, 1, 3}), .computer = std::nullopt});
    drop_in("123");
    EXPECT_TRUE(stage.shows("It's a tie!"));
}

TEST_F(ConnectPlay, AFullOrUnknownColumnIsRefused) {
    start({.computer = std::nullopt});
    drop_in("aaaaaaa");
    EXPECT_TRUE(stage.shows("Column A is full."));
    stage.type("h");
    EXPECT_TRUE(stage.shows("is not a column"));
    EXPECT_EQ(saved().board().move_count(), 6);
}

TEST_F(ConnectPlay, WhileTheComputerThinksAimingWorksAndDropsDoNot) {
    start({});
    stage.tap(Key::enter);
    stage.tap(Key::left);
    stage.tap(Key::enter);
    EXPECT_TRUE(stage.shows("thinking"));
    EXPECT_EQ(saved().board().move_count(), 1);
    stage.press(Key::enter);
    EXPECT_EQ(saved().board().moves().at(2), Column{2});
}

TEST_F(ConnectPlay, UndoTakesBackBothMovesOrStopsTheThought) {
    start({});
    drop_in("d");
    stage.press(Key::backspace);
    EXPECT_EQ(saved().board().move_count(), 0);
    stage.tap(Key::enter);
    stage.wait(1000);
    stage.worker.run_one();
    stage.tap(Key::backspace);
    stage.settle();
    EXPECT_EQ(saved().board().move_count(), 0);
    EXPECT_TRUE(saved().summary().assisted);
}

TEST_F(ConnectPlay, AGameThatAnotherCopyAdvancedTakesNoMove) {
    start({.computer = std::nullopt});
    stage.archive.games.back().record.moves.emplace_back("A");
    drop_in("g");
    EXPECT_TRUE(stage.shows("another window"));
    EXPECT_EQ(format_position(saved().board()), "1");
}

TEST_F(ConnectPlay, APastGameIsTakenUpFromAnyMove) {
    start({.computer = std::nullopt});
    drop_in("adadbdcd");
    stage.show(replay_screen(saved(), services()));
    stage.press(Key::left);
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("Move 6 of 8"));
    stage.press(Key::enter);
    drop_in("d");
    EXPECT_EQ(format_position(saved().board()), "1414244");
}

}  // namespace
}  // namespace arcade::connect
