#include <sstream>

#include <gmock/gmock.h>

#include "app/commands/connect_commands.hpp"
#include "tests/app/commands/run_command.hpp"

namespace arcade::app {
namespace {

using testing::MatchesRegex;

CommandRun ask_for_scores(const std::string& input, const Fields& options = {},
                          bool on_terminal = false) {
    return run_on(solve_command(), input, options, on_terminal);
}

/// The third word of each line.
std::vector<int> nodes_in(const std::string& output) {
    std::istringstream lines(output);
    std::vector<int> counts;
    std::string word;
    for (int nodes = 0; lines >> word >> word >> nodes >> word;) {
        counts.push_back(nodes);
    }
    return counts;
}

TEST(SolveCommand, PrintsEachPositionAsOneRunWithItsScore) {
    const CommandRun solved =
        ask_for_scores("\xEF\xBB\xBF# games\r\nd d e e\r\n\n4,4,5,5,3\n112233");
    EXPECT_EQ(solved.out, "4455 18\n44553 -18\n112233 18\n");
    EXPECT_EQ(solved.err, "");
    EXPECT_EQ(solved.status, ExitStatus::success);
}

TEST(SolveCommand, AnswersTheGoodLinesAroundABadOne) {
    const CommandRun solved = ask_for_scores("1212121\n4455\n4455 18\n");
    EXPECT_EQ(solved.out, "4455 18\n");
    EXPECT_THAT(solved.err, MatchesRegex("arcade: line 1: .*over.*line 3: .*--check.*"));
    EXPECT_EQ(solved.status, ExitStatus::failure);
}

TEST(SolveCommand, ScoresEveryColumnAndMarksFullOnes) {
    // The opponent has two ways to finish the bottom row, so only the win at once is any good.
    EXPECT_EQ(ask_for_scores("111111737475\n", {{"--all", ""}}).out,
              "111111737475 - -15 -15 -15 -15 -15 15\n");
}

TEST(SolveCommand, ScoresTheLastMoveOfADrawnGame) {
    EXPECT_EQ(ask_for_scores("123\n", {{"--all", ""}, {"--rows", "1"}, {"--columns", "4"}}).out,
              "123 - - - 0\n");
}

TEST(SolveCommand, ChecksScores) {
    EXPECT_EQ(ask_for_scores("4455 18\n44553 -18\n", {{"--check", ""}}).status,
              ExitStatus::success);
    EXPECT_EQ(ask_for_scores("111111737475 15\n", {{"--check", ""}, {"--all", ""}}).status,
              ExitStatus::success);

    const CommandRun wrong = ask_for_scores("4455 17\n44553 -18\n", {{"--check", ""}});
    EXPECT_EQ(wrong.out, "4455 18\n44553 -18\n");
    EXPECT_EQ(wrong.err, "arcade: line 1: The score is 18, not 17.\n");
    EXPECT_EQ(wrong.status, ExitStatus::failure);
}

TEST(SolveCommand, SaysOnlyWhoWinsWhenWeak) {
    EXPECT_EQ(ask_for_scores("4455\n44553\n55\n", {{"--weak", ""}}).out,
              "4455 1\n44553 -1\n55 0\n");
    EXPECT_EQ(
        ask_for_scores("111111737475", {{"--weak", ""}, {"--all", ""}, {"--json", ""}}).out,
        R"({"line_number":1,"moves":"111111737475","score":1,"scores":[null,-1,-1,-1,-1,-1,1]})"
        "\n");
}

TEST(SolveCommand, ChecksOnlyWhoWinsWhenWeakOrGivenALabel) {
    EXPECT_EQ(ask_for_scores("4455 18\n4455 -3\n", {{"--check", ""}, {"--weak", ""}}).err,
              "arcade: line 2: For the side to move this is a win, not a loss.\n");
    const std::string grid = "bbbbbbbbbbbbobbbbbxobbbbxbbbbbbbbbbbbbbbbb";
    EXPECT_EQ(ask_for_scores(grid + "loss\n" + grid + "draw\n", {{"--check", ""}}).err,
              "arcade: line 2: For the side to move this is a loss, not a draw.\n");
}

TEST(SolveCommand, GivesUpOnWhatIsOutOfReachAndGoesOn) {
    Fields options{{"--rows", "9"}, {"--columns", "9"}, {"--time-limit", "0.02"}};
    const CommandRun solved = ask_for_scores("-\n112233\n", options);
    EXPECT_EQ(solved.out, "- ?\n112233 38\n");
    EXPECT_EQ(solved.status, ExitStatus::success);
    options.insert({{"--all", ""}, {"--json", ""}});
    EXPECT_THAT(ask_for_scores("19191\n", options).out,
                testing::HasSubstr(R"("score":null,"scores":[null,-38,-38,)"));
    EXPECT_THROW(ask_for_scores("-\n", {{"--time-limit", "0"}}), UsageError);
}

TEST(SolveCommand, RemembersBetweenPositionsUnlessFresh) {
    const std::string twice = "44444411117777\n44444411117777\n";
    const CommandRun fresh = ask_for_scores(twice, {{"--stats", ""}, {"--fresh", ""}});
    EXPECT_THAT(fresh.out, MatchesRegex("(44444411117777 -?[0-9]+ [0-9]+ [0-9]+\n){2}"));
    const int nodes = nodes_in(fresh.out).at(0);
    EXPECT_GT(nodes, 0);
    EXPECT_EQ(nodes_in(fresh.out), std::vector({nodes, nodes}));
    EXPECT_EQ(nodes_in(ask_for_scores(twice, {{"--stats", ""}}).out), std::vector({nodes, 0}));
}

TEST(SolveCommand, UsesTheBookUnlessToldNotTo) {
    EXPECT_EQ(nodes_in(ask_for_scores("11111122\n", {{"--stats", ""}}).out).at(0), 0);
    EXPECT_GT(
        nodes_in(ask_for_scores("11111122\n", {{"--stats", ""}, {"--no-book", ""}}).out).at(0), 0);
}

TEST(SolveCommand, SolvesOtherBoardsOnSeveralThreads) {
    const Fields options{
        {"--rows", "4"}, {"--columns", "6"}, {"--threads", "3"}, {"--table-size", "4"}};
    EXPECT_EQ(ask_for_scores("-\n", options).out, "- -1\n");
}

TEST(SolveCommand, RefusesWhatIsBeyondItsLimits) {
    EXPECT_THROW(ask_for_scores("-\n", {{"--rows", "10"}, {"--columns", "12"}}), UsageError);
    EXPECT_THROW(
        ask_for_scores("-\n", {{"--rows", "10"}, {"--columns", "11"}, {"--table-size", "8"}}),
        UsageError);
    EXPECT_THROW(ask_for_scores("-\n", {{"--threads", "0"}}), UsageError);
    EXPECT_THROW(ask_for_scores("-\n", {{"--table-size", "1"}}), UsageError);
}

TEST(SlowSolveCommand, ShowsProgressOnlyOnATerminalAndErasesIt) {
    const Fields options{{"--rows", "6"}, {"--columns", "6"}};
    const CommandRun watched = ask_for_scores("-\n", options, true);
    EXPECT_EQ(watched.out, "- -1\n");
    EXPECT_THAT(watched.err,
                MatchesRegex("\rScore: between -?[0-9]+ and -?[0-9]+, after 1 million.*\r +\r"));
    EXPECT_EQ(ask_for_scores("-\n", options).err, "");
}

}  // namespace
}  // namespace arcade::app
