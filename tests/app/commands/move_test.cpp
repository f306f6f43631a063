#include <sstream>

#include <gmock/gmock.h>

#include "app/commands/connect_commands.hpp"
#include "app/commands/position_lines.hpp"
#include "engine/connect/notation.hpp"

namespace arcade::app {
namespace {

using testing::HasSubstr;

struct Answers {
    ExitStatus status;
    std::string out;
    std::string err;
};

Answers ask_for_moves(const std::string& input, Fields options = {}) {
    options.try_emplace("--level", "casual");
    options.try_emplace("--seed", "1");
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = move_command().run(Arguments(options), {in, out, err});
    return {status, out.str(), err.str()};
}

/// Each position as it was understood, and the score that came with it.
Answers echo_scored(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = answer_positions(
        Arguments(), {in, out, err}, {.with_score = true}, [&](const connect::PositionLine& line) {
            out << format_position(line.board) << '=' << *line.expected_score << ' ';
            return Status{};
        });
    return {status, out.str(), err.str()};
}

TEST(MoveCommand, ReadsAPositionHoweverItIsTyped) {
    for (const char* input : {"112233", "AABBCC\n", "aabbcc\r\n", "a a b b c c\n", "1,1,2,2,3,3\n",
                              "1, 1; 2\t2 3 3 \n", "\xEF\xBB\xBF# title\n\n112233 # O wins\n,,,\n",
                              "\"1,1,2,2,3,3\"\n", "[1, 1, 2, 2, 3, 3]\n", "1.0,1.0,2,2,3,3,,\n",
                              "１１２２３３\n", "1\u00A01 2 2 3 3\u00A0\n"}) {
        const Answers answers = ask_for_moves(input);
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
    const Answers answers =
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
        const Answers answers = ask_for_moves(input);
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

TEST(PositionLines, TakeTheLastWordAsTheScore) {
    EXPECT_EQ(echo_scored("4453 -2\n- 1\n4 4 5 3 +2\n44,\u22121\n").out,
              "4453=-2 -=1 4453=2 44=-1 ");
    for (const char* input : {"4453", "4453 x", "4453 1.5"}) {
        EXPECT_THAT(echo_scored(input).err, HasSubstr("its score")) << input;
    }
}

TEST(PositionLines, AreAnsweredBeforeTheNextIsRead) {
    struct FlushCounter : std::stringbuf {
        int flushes = 0;
        int sync() override { return ++flushes; }
    } counter;
    std::istringstream in("4\n44\n444\n");
    std::ostream out(&counter);
    std::vector<std::pair<int, int>> seen;
    std::ignore =
        answer_positions(Arguments(), {in, out, out}, {}, [&](const connect::PositionLine&) {
            seen.emplace_back(in.tellg(), counter.flushes);
            return Status{};
        });
    EXPECT_EQ(seen, (std::vector<std::pair<int, int>>{{2, 0}, {5, 1}, {9, 2}}));
}

}  // namespace
}  // namespace arcade::app
