#include <cstdlib>
#include <set>

#include <gmock/gmock.h>

#include "app/commands/connect_commands.hpp"
#include "engine/core/text.hpp"
#include "tests/app/commands/run_command.hpp"

namespace arcade::app {
namespace {

using testing::HasSubstr;

CommandRun ask_for_moves(const std::string& input, Fields options = {}) {
    options.try_emplace("--level", "casual");
    options.try_emplace("--seed", "1");
    return run_on(move_command(), input, options);
}

TEST(MoveCommand, ReadsAPositionHoweverItIsTyped) {
    for (const char* input : {"112233", "AABBCC\n", "aabbcc\r\n", "a a b b c c\n", "1,1,2,2,3,3\n",
                              "1, 1; 2\t2 3 3 \n", "\xEF\xBB\xBF# title\n\n112233 # O wins\n,,,\n",
                              "\"1,1,2,2,3,3\"\n", "[1, 1, 2, 2, 3, 3]\n", "1.0,1.0,2,2,3,3,,\n",
                              "１１２２３３\n", "1\u00A01 2 2 3 3\u00A0\n"}) {
        const CommandRun answers = ask_for_moves(input);
        EXPECT_EQ(answers.out, "112233 4\n") << input;
        EXPECT_EQ(answers.status, ExitStatus::success) << answers.err;
    }
}

TEST(MoveCommand, EchoesTheEmptyBoardAndWideOnes) {
    EXPECT_THAT(ask_for_moves("-\n").out, testing::MatchesRegex("- [1-7]\n"));
    EXPECT_EQ(ask_for_moves("12 1 12 2\n", {{"--columns", "12"}, {"--connect", "3"}}).out,
              "LALB 12\n");
}

TEST(MoveCommand, ReportsEachBadLineAndAnswersTheRest) {
    const CommandRun answers =
        ask_for_moves("8\n1111111\n1212121\n" + std::string(5000, '4') + "\n112233\n");
    EXPECT_EQ(answers.status, ExitStatus::failure);
    EXPECT_EQ(answers.out, "112233 4\n");
    EXPECT_THAT(answers.err, testing::ContainsRegex("line 1: .*not a column.*\n.*line 2: .*is full"
                                                    ".*\n.*line 3: .*already over.*\n.*line 4: "));
}

TEST(MoveCommand, DoesNotSkipAMissingMove) {
    for (const char* input : {"4,,5,3", ",4,5,3", "4,#N/A,5,3"}) {
        EXPECT_THAT(ask_for_moves(input).err, HasSubstr("not a column")) << input;
    }
}

TEST(MoveCommand, SuggestsCheckForALineWithAScore) {
    for (const char* input : {"4453 2", "4453 -2", "- 1", "4 0", "d d e c -2", "DDEC,2"}) {
        const CommandRun answers = ask_for_moves(input);
        EXPECT_THAT(answers.err, HasSubstr("--check")) << input;
        EXPECT_EQ(answers.out, "");
    }
    EXPECT_THAT(ask_for_moves("4 2").out, testing::StartsWith("42 "));
    EXPECT_THAT(ask_for_moves("4 4 9").err, HasSubstr("not a column"));
}

TEST(MoveCommand, RefusesBadOptionsAndMissingFiles) {
    EXPECT_THROW(ask_for_moves("", {{"--connect", "8"}}), UsageError);
    EXPECT_THROW(ask_for_moves("", {{"--rows", "21"}}), UsageError);
    EXPECT_THAT([] { ask_for_moves("", {{"FILE", "no-such-file"}}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("no-such-file: No such")));
    EXPECT_THAT([] { ask_for_moves("", {{"FILE", "tests"}}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("Cannot read tests")));
}

TEST(MoveCommand, VariesFromLineToLineUnlessSeeded) {
    std::string input;
    for (int line = 0; line < 60; ++line) {
        input += "44\n";
    }
    const auto kinds_in = [](const std::string& out) {
        const std::vector<std::string_view> lines = split_lines(out);
        return std::set(lines.begin(), lines.end()).size();
    };
    EXPECT_GT(kinds_in(run_on(move_command(), input, {{"--level", "1"}}).out), 1U);
    EXPECT_EQ(kinds_in(ask_for_moves(input, {{"--level", "1"}}).out), 1U);
}

TEST(MoveCommand, TakesARefereesBoardUnlessAnOptionSaysOtherwise) {
    setenv("ARCADE_COLUMNS", "12", 1);
    setenv("ARCADE_CONNECT", "3", 1);
    EXPECT_EQ(ask_for_moves("LALB\n").out, "LALB 12\n");
    EXPECT_EQ(ask_for_moves("7172\n", {{"--columns", "7"}}).out, "7172 7\n");
    setenv("ARCADE_CONNECT", "x", 1);
    EXPECT_THAT([] { ask_for_moves(""); },
                testing::ThrowsMessage<UsageError>(HasSubstr("ARCADE_CONNECT takes")));
    unsetenv("ARCADE_COLUMNS");
    unsetenv("ARCADE_CONNECT");
}

}  // namespace
}  // namespace arcade::app
