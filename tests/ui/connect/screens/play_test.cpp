#include <gtest/gtest.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "tests/support/stage.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/screens.hpp"

namespace arcade::connect {
namespace {

class ConnectPlay : public testing::Test {
protected:
    ScreenServices services() { return {stage.services(), {stage.services(), computer, {}}}; }
    void start(const Options& options) { stage.show(screen_for(NewGame{options}, services())); }
    Game saved() { return *replay<Game>(stage.archive.games.back().record); }

    void drop_in(std::string_view columns) {
        for (const Key column : kit::keys(columns)) {
            stage.press(column);
            stage.press(Key::enter);
        }
    }

    void choose_from_menu(std::string_view label) {
        stage.press(Key::escape);
        for (int row = 0; row < 10 && !stage.shows("▸ " + std::string(label)); ++row) {
            stage.press(Key::down);
        }
        stage.press(Key::enter);
    }

    /// With the moves of a far stronger opponent.
    void win_against_the_computer() {
        while (!saved().finished()) {
            const Column column = computer.choose(saved().board(), Level::fox, {})->column;
            drop_in(std::string(1, column.letter()));
        }
    }

    Computer computer;
    test::Stage stage;
};

TEST_F(ConnectPlay, EnterAloneStartsAGameOnTheFirstRung) {
    stage.show(menu_screen(services()));
    stage.press(Key::enter);
    stage.press(Key::enter);
    EXPECT_EQ(saved().options(), Options{.computer = Level::beginner});
    EXPECT_EQ(saved().board().move_count(), 2);
}

TEST_F(ConnectPlay, TheArrowsOnPlayClimbTheLadder) {
    stage.show(menu_screen(services()));
    stage.press(Key::right);
    stage.press(Key::enter);
    EXPECT_EQ(saved().options().computer, Level::parrot);
}

TEST_F(ConnectPlay, AGameFromAGivenPositionIsNotCalledAssisted) {
    start({.start = *parse_position("121212", {})});
    drop_in("a");
    EXPECT_TRUE(stage.shows("Set position, so not rated.")) << stage.picture();
}

TEST_F(ConnectPlay, TheFirstAimIsAtAnOpenColumn) {
    start({.start = *parse_position("444444", {}), .computer = std::nullopt});
    stage.press(Key::enter);
    EXPECT_EQ(format_position(saved().board()), "4444443");
}

TEST_F(ConnectPlay, TheSetUpCallsOnlyTheClassicBoardRated) {
    stage.resize({40, 16});
    stage.show(set_up_screen({}, services()));
    EXPECT_TRUE(stage.shows(" Rated ")) << stage.picture();
    stage.press(Key::up);
    stage.press(Key::right);
    EXPECT_TRUE(stage.shows(" Unrated ") && !stage.shows(" Rated ")) << stage.picture();
}

TEST_F(ConnectPlay, EveryWindowSaysHowToSwap) {
    start({.computer = std::nullopt, .swap_rule = true});
    drop_in("d");
    for (int width = 40; width <= 80; ++width) {
        stage.resize({width, 16});
        stage.wait(0);
        EXPECT_NE(stage.shows("Yellow may swap, in the menu"),
                  stage.shows("  Swap  ") || stage.shows("S swap"))
            << stage.picture();
    }
}

TEST_F(ConnectPlay, ARatedWinIsCelebratedAndLeadsUpTheLadder) {
    stage.show(menu_screen(services()));
    stage.press(Key::enter);
    win_against_the_computer();
    for (const char* text :
         {"You win!", "Rating about 999", "Next: Echo the parrot", "First win", "Cheep..."}) {
        EXPECT_TRUE(stage.shows(text)) << text << stage.picture();
    }
    EXPECT_EQ(last_set_up(stage.archive, stage.archive).computer, Level::parrot);
    const Board won = saved().board();
    EXPECT_TRUE(stage.shows(std::to_string(won.move_count()) + "." + won.moves().back().letter()))
        << stage.picture();
    stage.press(Key::enter);
    EXPECT_EQ(saved().options().computer, Level::parrot);
}

TEST_F(ConnectPlay, TheResultIsInViewAtEverySize) {
    for (const kit::Size size : {kit::Size{40, 16}, {50, 30}, {80, 24}, {120, 40}, {200, 60}}) {
        stage.resize(size);
        start({});
        drop_in("d");
        choose_from_menu("Resign");
        stage.press(Key::down);
        stage.press(Key::enter);
        for (const char* text : {"Biscuit wins!", "resigned.", "Rating", "Rematch"}) {
            EXPECT_TRUE(stage.shows(text)) << text << stage.picture();
        }
    }
}

TEST_F(ConnectPlay, RestartingARatedGameAsksAndIsALoss) {
    start({});
    drop_in("d");
    choose_from_menu("Restart");
    EXPECT_TRUE(stage.shows("counts as a"));
    stage.press(Key::enter);
    EXPECT_FALSE(saved().finished());
    choose_from_menu("Restart");
    stage.press(Key::down);
    stage.press(Key::enter);
    EXPECT_EQ(stage.archive.games.front().summary.results, (Results{.losses = 1}));
    EXPECT_TRUE(stage.shows("You 0 - 1 Biscuit"));
    EXPECT_TRUE(stage.shows("Rating about 1")) << stage.picture();
}

TEST_F(ConnectPlay, HelpInARatedGameAsksAndIsOneLoss) {
    const auto losses = [&] {
        return LadderProgress::current(stage.archive, stage.archive)
            .against(Level::casual)
            .rated.losses;
    };
    for (int lost = 0; const char* help : {"Undo", "Show hints", "Analyse"}) {
        start({});
        drop_in("d");
        choose_from_menu(help);
        EXPECT_TRUE(stage.shows("counts as a loss")) << stage.picture();
        stage.tap(Key::escape);
        EXPECT_TRUE(saved().rated());
        EXPECT_EQ(losses(), lost);

        choose_from_menu(help);
        stage.press(Key::down);
        stage.wait(1000);
        // The solver, which has no book here, is not waited for.
        stage.tap(Key::enter);
        EXPECT_FALSE(saved().rated());
        EXPECT_EQ(losses(), ++lost);

        const GameId id = stage.archive.latest_unfinished("")->id;
        auto session = *Session<Game>::resume(*stage.archive.open(id));
        ASSERT_TRUE(session.play(Move::resign()));
        EXPECT_EQ(losses(), lost);
    }
}

TEST_F(ConnectPlay, RestartingBeforeAMoveCostsNothing) {
    start({});
    choose_from_menu("Restart");
    EXPECT_EQ(stage.archive.games.size(), 2U);
    EXPECT_EQ(stage.archive.games.front().summary.results.total(), 0);
}

TEST_F(ConnectPlay, TwoPeopleGiveTheirNamesAndPlayABestOfThree) {
    stage.show(menu_screen(services()));
    stage.press(Key::down);
    stage.press(Key::enter);
    for (int row = 0; row < 2; ++row) {
        stage.press(Key::down);
    }
    stage.type("Zoe");
    stage.press(Key::enter);
    EXPECT_TRUE(stage.shows("Give both names, or neither."));
    stage.press(Key::down);
    stage.type("Al ");
    stage.press(Key::down);
    stage.press(Key::right);
    stage.press(Key::enter);
    drop_in("abababa");
    EXPECT_TRUE(stage.shows("Zoe wins!"));
    stage.press(Key::enter);
    drop_in("adadbdcd");
    EXPECT_TRUE(stage.shows("Zoe wins the match!"));
    EXPECT_TRUE(stage.shows("Zoe 2 - 0 Al"));
    EXPECT_EQ(next_game(stage.archive, stage.archive), Options{.computer = Level::beginner});
    // Both are kept as Al's losses, though Al opened only the second.
    for (const auto& game : stage.archive.games) {
        EXPECT_EQ(game.summary.category, stage.archive.games.front().summary.category);
        EXPECT_EQ(game.summary.results, (Results{.losses = 1}));
    }
}

TEST_F(ConnectPlay, AClockStopsForTheMenuAndLosesTheGameAtZero) {
    start({.computer = std::nullopt, .names = {"ada", "bo"}, .clock_seconds = 30});
    stage.wait(60'000);
    stage.tap(Key::enter);
    stage.wait(10'000);
    stage.tap(Key::escape);
    stage.wait(60'000);
    stage.tap(Key::escape);
    stage.tap(Key::enter);
    EXPECT_EQ(stage.archive.games.back().record.moves,
              (std::vector<std::string>{"D:30000", "D:20000"}));
    stage.wait(29'999);
    EXPECT_TRUE(stage.shows("0:01"));
    stage.wait(1);
    EXPECT_TRUE(stage.shows("ada ran out of time."));
    EXPECT_EQ(saved().headline(), "bo won on time");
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
    EXPECT_TRUE(stage.shows("Yellow wins!"));
    stage.press(Key::enter);
    EXPECT_EQ(saved().options().opener_colour, DiscColour::black);
    EXPECT_EQ(saved().options().score, (MatchScore{.o = 1}));
    EXPECT_TRUE(stage.shows("Red 0 - 1 Yellow"));
}

TEST_F(ConnectPlay, TheResultFollowsTheWindowsSize) {
    start({});
    choose_from_menu("Resign");
    stage.press(Key::down);
    stage.press(Key::enter);
    for (const kit::Size size : {kit::Size{40, 16}, {50, 30}, {80, 24}, {120, 40}, {200, 60}}) {
        stage.resize(size);
        stage.wait(0);
        EXPECT_TRUE(stage.shows("Biscuit wins!") && stage.shows("resigned.")) << stage.picture();
        EXPECT_FALSE(stage.shows("wins!:")) << stage.picture();
    }
    const kit::Canvas canvas = stage.canvas();
    for (const kit::Point beside : {kit::Point{-3, -1}, {-3, 1}}) {
        EXPECT_EQ(canvas.at(*canvas.cursor() + beside).style,
                  canvas.appearance().style("selected"));
    }
}

TEST_F(ConnectPlay, OnlyMovesThatWerePlayedAreListed) {
    start({.computer = std::nullopt});
    stage.resize({120, 40});
    drop_in("ada");
    EXPECT_TRUE(stage.shows("3. A"));
    EXPECT_FALSE(stage.shows("4."));
    drop_in("dada");
    stage.resize({50, 30});
    EXPECT_FALSE(stage.shows("MOVES")) << stage.picture();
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
    stage.type("z");
    EXPECT_TRUE(stage.shows("is not a column"));
    EXPECT_EQ(saved().board().move_count(), 6);
}

TEST_F(ConnectPlay, HAndLAimWhereTheyNameNoColumn) {
    start({.computer = std::nullopt});
    drop_in("hhlL");
    EXPECT_EQ(format_position(saved().board()), "3234");
    start({.start = Board({4, 6, 9}), .computer = std::nullopt});
    drop_in("hal");
    EXPECT_EQ(format_position(saved().board()), "812");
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
    start({.start = Board({4, 6, 6})});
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

TEST_F(ConnectPlay, AReplyThatWasNotKeptIsNotShownAndIsTriedAgain) {
    start({.computer = Level::beginner});
    stage.tap(Key::enter);
    stage.archive.games.back().refusal = Error{"The disk is full."};
    stage.settle();
    EXPECT_TRUE(stage.shows("The disk is full.")) << stage.picture();
    EXPECT_EQ(saved().board().move_count(), 1);
    stage.archive.games.back().refusal.reset();
    stage.wait(1000);
    stage.settle();
    EXPECT_EQ(saved().board().move_count(), 2);
}

TEST_F(ConnectPlay, APastGameIsTakenUpFromAnyMove) {
    start({.computer = std::nullopt});
    drop_in("adadbdcd");
    stage.show(replay_screen(past_game(saved(), ""), services()));
    stage.press(Key::left);
    stage.press(Key::left);
    EXPECT_TRUE(stage.shows("Move 6 of 8"));
    stage.press(Key::enter);
    drop_in("d");
    EXPECT_EQ(format_position(saved().board()), "1414244");
}

}  // namespace
}  // namespace arcade::connect
