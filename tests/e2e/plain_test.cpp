// Line mode through the real program, on a terminal and in pipes.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/e2e/lines.hpp"

namespace arcade::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

TEST(LineMode, IsChosenWhenThereIsNoFullScreen) {
    EXPECT_THAT(run_piped("arcade").out,
                HasSubstr("1) Blackjack\n2) Connect Four for two players\n3) Over/Under 7\n"));
    for (const char* type : {"dumb", "unknown", ""}) {
        Console arcade({.environment = {{"TERM", type}}});
        arcade.wait_for("3) Over/Under 7");
        arcade.press(keys::ctrl_d);
        EXPECT_EQ(arcade.wait_for_exit(), 0);
        EXPECT_THAT(arcade.output(), Not(HasSubstr("\x1b")));
    }
}

TEST(LineMode, CallsTheComputerPerfectOnlyWhereItIs) {
    EXPECT_THAT(run_piped("arcade connect4 --vs perfect").out, HasSubstr("against Zero"));
    EXPECT_THAT(run_piped("arcade connect4 --vs perfect --columns 12").out,
                HasSubstr("its strongest search"));
}

TEST(LineMode, AHugeLineIsRefusedOnce) {
    const PipedRun run = run_piped("{ head -c 5000000 /dev/zero; echo; echo 7; } | arcade dice");
    EXPECT_THAT(run.out, HasSubstr("\n\nPool? \nThat line is longer than 4,096 bytes.\nPool? \n\n"
                                   "You have $7.\n"));
}

TEST(LineMode, AFullDiskForOutputIsAFailure) {
    for (const std::string program : {"arcade", "connectfour"}) {
        const PipedRun run = run_piped("yes 1 | " + program + " >/dev/full");
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, HasSubstr("could not be written"));
    }
}

TEST(LineMode, AKilledGameIsResumedWithTheRollsToCome) {
    Console first({.arguments = {"dice", "--plain", "--pool", "100", "--seed", "3"}});
    reply(first, "Bet? ", "10");
    reply(first, "Sevens? ", "low");
    first.wait_for("You have $110.");
    first.pty().signal(SIGKILL);
    first.wait_for_exit();

    const PipedRun second = run_piped("arcade --resume --words", "10\nl\n", first.home());
    EXPECT_THAT(second.out,
                HasSubstr("You have $110.\nBet? \nHigh, Low or Sevens? \n\nYou rolled 4 + 1"));
    EXPECT_THAT(second.out, EndsWith("Saved: Pool $120 after 2 rolls. Use --resume to go on.\n"));
    EXPECT_THAT(run_piped("arcade", "c\n0\nq\n", first.home()).out,
                HasSubstr("You have $120.\nGoodbye!\n"));
    EXPECT_EQ(run_piped("arcade --resume", "", first.home()).status, 1);
}

TEST(LineMode, AResumedGameCanBeTypedByRowAndColumn) {
    const Folder home;
    run_piped("arcade connect4", "d\n", home.path());
    EXPECT_THAT(run_piped("arcade connect4 --resume --entry row-column", "", home.path()).out,
                HasSubstr("Black, row? "));
}

TEST(LineMode, AGameThatWentOnElsewhereIsLeft) {
    Console first({.arguments = {"connect4", "--plain"}});
    reply(first, "O Move? ", "d");
    first.wait_for("Player X Move?");
    run_piped("arcade --resume", "a\n", first.home());
    reply(first, "X Move? ", "g");
    EXPECT_EQ(first.wait_for_exit(), 1);
    EXPECT_THAT(
        run_piped("arcade --resume --words", "", first.home()).out,
        HasSubstr("Column A, from the bottom: X.\nColumn D, from the bottom: O.\nPlayer O"));
}

TEST(LineMode, PlaysOnUnderAWarningWhenItCannotSave) {
    const PipedRun run =
        run_piped("arcade dice --pool 5 --seed 3 --data-dir /dev/null/x", "1\nl\n");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, testing::StartsWith("Warning: "));
    EXPECT_THAT(run.out, testing::AllOf(HasSubstr("You won $1!"), Not(HasSubstr("Saved"))));
}

TEST(LineMode, TakesTheFullScreensWordsAndSaysHowToLeave) {
    const std::string out = run_piped("arcade blackjack --seed 4", "y\nexit\nHit\nstand\n").out;
    EXPECT_THAT(out, HasSubstr("Type Y or N. To leave, type quit.\n"));
    EXPECT_THAT(out, testing::AllOf(HasSubstr("You draw the "), HasSubstr("Last chance to draw.")));
}

TEST(Solve, SaysHowToGiveAPositionThatWasTakenForAFile) {
    EXPECT_THAT(run_piped("arcade solve 4453").err, HasSubstr("echo 4453 | arcade"));
}

}  // namespace
}  // namespace arcade::test
