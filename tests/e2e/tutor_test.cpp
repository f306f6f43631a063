#include <gtest/gtest.h>

#include "tests/e2e/harness/console.hpp"

namespace arcade::test {
namespace {

/// The solver takes this board but cannot finish its opening, so a search is long under way.
Launch endless_search(const std::string& opponent) {
    return {.arguments = {"connect4", "--vs", opponent, "--rows", "7", "--columns", "8",
                          "--no-animation"}};
}

TEST(Tutor, HintsAGameAndReviewsIt) {
    Console arcade({.arguments = {"connect4", "--vs", "human", "--rows", "4", "--columns", "5",
                                  "--moves", "3344", "--no-animation"}});
    arcade.wait_for("to move");
    arcade.press(keys::tab);
    arcade.wait_for("in 2");
    arcade.press("b\re\ra\r");
    arcade.wait_for("Red wins!");
    arcade.press(keys::right);
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("This allows a double");
    arcade.press(keys::enter);
    arcade.wait_for("plays B instead of");
    arcade.press(keys::enter);
    arcade.wait_for("Zero");
}

TEST(Tutor, TheAnalysisBoardTakesAPasteCopiesAndIsKept) {
    const Folder home;
    {
        Console arcade({.arguments = {"connect4", "--analyse"}, .home = home.path()});
        arcade.wait_for("Move 0 of 0");
        arcade.press("\033[200~https://connect4.gamesolver.org/?pos=1212121\033[201~");
        arcade.wait_for("Red wins!");
        arcade.press("m");
        arcade.wait_for("Moves copied");
        arcade.wait_until_idle();
        EXPECT_NE(arcade.output().find("\033]52;c;MTIxMjEyMQ=="), std::string::npos);
        arcade.press(keys::ctrl_c);
        arcade.wait_for_exit();
    }
    Console arcade({.arguments = {"connect4", "--analyze"}, .home = home.path()});
    arcade.wait_for("Move 7 of 7");
}

TEST(Tutor, KeepsPuzzleProgressBetweenRuns) {
    const Folder home;
    const Launch launch{.arguments = {"connect4", "--no-animation"}, .home = home.path()};
    const auto open_puzzles = [](Console& arcade) {
        arcade.wait_for("Puzzles");
        select(arcade, "Puzzles");
        arcade.press(keys::enter);
    };
    {
        Console arcade(launch);
        open_puzzles(arcade);
        arcade.wait_for("0 of 490 solved");
        arcade.press(keys::up);
        arcade.press(keys::enter);
        for (const char* task : {"Win in 2 moves.", "Now win in 1."}) {
            arcade.wait_for(task);
            arcade.press(keys::tab);
            arcade.wait_for("Hint: play");
            arcade.press(keys::enter);
        }
        arcade.wait_for("Solved, with a hint.");
    }
    Console arcade(launch);
    open_puzzles(arcade);
    arcade.wait_for("1 of 490 solved");
}

TEST(Tutor, UndoDuringASearchLeavesNoStaleMove) {
    Console arcade(endless_search("perfect"));
    arcade.wait_for("Zero");
    arcade.wait_until_idle();
    const std::string empty_board = arcade.screen().text();
    arcade.press(keys::enter);
    arcade.wait_for("thinking");
    arcade.press(keys::backspace);
    arcade.wait_until_idle();
    EXPECT_EQ(arcade.screen().text(), empty_board);
}

TEST(Tutor, ResizesAndQuitsWhileHintsAreWorkedOut) {
    Console arcade(endless_search("human"));
    arcade.wait_for("to move");
    arcade.press(keys::tab);
    arcade.wait_for("IF YOU PLAY");
    arcade.resize(40, 16);
    arcade.wait_until_gone("IF YOU PLAY");
    arcade.press(keys::ctrl_c);
    const int status = arcade.wait_for_exit();
    EXPECT_TRUE(status == 0 || status == 130) << status;
}

}  // namespace
}  // namespace arcade::test
