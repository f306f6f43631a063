#include <sstream>

#include <gmock/gmock.h>

#include "app/commands/connect_commands.hpp"

namespace arcade::app {
namespace {

using testing::MatchesRegex;

struct Solved {
    ExitStatus status;
    std::string out;
    std::string err;
};

Solved ask_for_scores(const std::string& input, const Fields& options = {},
                      bool on_terminal = false) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = solve_command().run(Arguments(options), {in, out, err, on_terminal});
    return {status, out.str(), err.str()};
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
    const Solved solved = ask_for_scores("\xEF\xBB\xBF# games\r\nd d e e\r\n\n4,4,5,5,3\n112233");
    EXPECT_EQ(solved.out, "4455 18\n44553 -18\n112233 18\n");
    EXPECT_EQ(solved.err, "");
    EXPECT_EQ(solved.status, ExitStatus::success);
}

TEST(SolveCommand, AnswersTheGoodLinesAroundABadOne) {
    const Solved solved = ask_for_scores("1212121\n4455\n4455 18\n");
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

    const Solved wrong = ask_for_scores("4455 17\n44553 -18\n", {{"--check", ""}});
    EXPECT_EQ(wrong.out, "4455 18\n44553 -18\n");
    EXPECT_EQ(wrong.err, "arcade: line 1: The score is 18, not 17.\n");
    EXPECT_EQ(wrong.status, ExitStatus::failure);
}

TEST(SolveCommand, RemembersBetweenPositionsUnlessFresh) {
    const std::string twice = "44444411117777\n44444411117777\n";
    const Solved fresh = ask_for_scores(twice, {{"--stats", ""}, {"--fresh", ""}});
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
        ask_for_scores("-\n", {{"--rows", "8"}, {"--columns", "8"}, {"--table-size", "8"}}),
        UsageError);
    EXPECT_THROW(ask_for_scores("-\n", {{"--threads", "0"}}), UsageError);
    EXPECT_THROW(ask_for_scores("-\n", {{"--table-size", "1"}}), UsageError);
}

TEST(SlowSolveCommand, ShowsProgressOnlyOnATerminalAndErasesIt) {
    const Fields options{{"--rows", "6"}, {"--columns", "6"}};
    const Solved watched = ask_for_scores("-\n", options, true);
    EXPECT_EQ(watched.out, "- -1\n");
    EXPECT_THAT(watched.err,
                MatchesRegex("\rScore: between -?[0-9]+ and -?[0-9]+, after 1 million.*\r +\r"));
    EXPECT_EQ(ask_for_scores("-\n", options).err, "");
}

}  // namespace
}  // namespace arcade::app
