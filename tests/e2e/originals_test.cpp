// The original text programs, and the transcripts of all five originals.

#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "tests/e2e/lines.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The terminal turns each line feed into CRLF.
std::string lines_written(const Console& program) {
    std::string text = program.output();
    for (std::size_t at = text.find("\r\n"); at != std::string::npos; at = text.find("\r\n", at)) {
        text.erase(at, 1);
    }
    return text;
}

/// Where the typing begins, in a line of a transcript that has any.
std::optional<std::size_t> end_of_prompt(std::string_view line) {
    for (const std::string_view ending : {"? (y/n) ", "? ", ">> "}) {
        if (const std::size_t at = line.find(ending); at != std::string_view::npos) {
            return at + ending.size();
        }
    }
    return std::nullopt;
}

struct SeedTranscript {
    std::string name;
    std::string program;
    std::vector<std::string> arguments;
};

void PrintTo(const SeedTranscript& transcript, std::ostream* out) {
    std::string name = transcript.name;
    std::ranges::replace(name, '-', '_');
    *out << name;
}

class Transcript : public testing::TestWithParam<SeedTranscript> {};

TEST_P(Transcript, IsReproducedByteForByte) {
    const std::string expected = read_file("seeds/transcripts/" + GetParam().name + ".txt");
    ASSERT_FALSE(expected.empty());
    Console program({.arguments = GetParam().arguments, .program = GetParam().program});
    for (const std::string_view line : split_lines(expected)) {
        if (const std::optional<std::size_t> typed = end_of_prompt(line)) {
            reply(program, line.substr(0, *typed), line.substr(*typed));
        }
    }
    EXPECT_EQ(program.wait_for_exit(), 0);
    EXPECT_EQ(lines_written(program), expected);
}

INSTANTIATE_TEST_SUITE_P(
    Seeds, Transcript,
    testing::Values(
        SeedTranscript{"connectfour", "connectfour", {}},
        SeedTranscript{"connectN", "connectN", {"3", "3", "4", "--seed", "1", "--no-animation"}},
        SeedTranscript{"connect4-by-column", "arcade", {"connect4", "--plain", "--first", "black"}},
        SeedTranscript{"connect4-by-row-and-column",
                       "arcade",
                       {"connect4", "--plain", "--entry", "row-column"}},
        SeedTranscript{"over-under-7", "arcade", {"dice", "--plain", "--seed", "3"}},
        SeedTranscript{"blackjack", "arcade", {"blackjack", "--plain", "--seed", "4"}}),
    testing::PrintToStringParamName());

TEST(Originals, BadArgumentsGetTheReasonAndTheUsage) {
    const std::initializer_list<std::pair<const char*, const char*>> mistakes = {
        {"connectN 9 6 7", "does not fit"},
        {"connectN 4 0 7", "1 to 20 rows"},
        {"connectN 4 6 27", "1 to 26 columns"},
        {"connectN four", "\"four\" is not"},
        {"connectN 4 6", "three numbers"},
        {"connectN --fast", "not an option"},
        {"connectN --seed", "--seed takes"},
        {"connectN --seed= 5", "--seed takes"},
        {"connectN --no-animation=true", "not an option"},
        {"connectN -- 4 6 7", "not an option"},
        {"connectfour 5", "run connectN"}};
    for (const auto& [command, reason] : mistakes) {
        const PipedRun run = run_piped(command);
        EXPECT_EQ(run.status, 2) << command;
        EXPECT_EQ(run.out, "");
        EXPECT_THAT(run.err, testing::AllOf(HasSubstr(reason), HasSubstr("\nUsage: ")));
    }
    EXPECT_THAT(run_piped("connectfour --help && connectN --help").out, HasSubstr("ROWS"));
}

TEST(Originals, WriteNoFiles) {
    const Folder home;
    EXPECT_EQ(run_piped("echo '1\nd' | connectfour && connectN", "4\n\n\nd\n", home.path()).status,
              0);
    EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST(Originals, ThePieceFallsOnATerminalAndLeavesTheSameScreen) {
    Console moving({.program = "connectN"});
    Console still({.program = "connectN", .environment = {{"TERM", "dumb"}}});
    for (Console* program : {&moving, &still}) {
        reply(*program, ">> ", "1");
        reply(*program, "Player O Move? ", "d");
        reply(*program, "Player X Move? ", "d");
        reply(*program, "Player O Move? ", "a");
        program->wait_until(
            [&](const Display&) { return program->output().ends_with("X Move? "); });
    }
    EXPECT_THAT(moving.output(), HasSubstr("\x1b["));
    EXPECT_THAT(still.output(), Not(HasSubstr("\x1b")));
    EXPECT_EQ(moving.screen().text(), still.screen().text());
}

TEST(Originals, InterruptingAFallLeavesTheEchoOn) {
    Console program({.arguments = {"4", "20", "7"}, .program = "connectN"});
    reply(program, ">> ", "1");
    reply(program, "Player O Move? ", "d");
    program.wait_for("| O |");
    program.pty().signal(SIGINT);
    EXPECT_EQ(program.wait_for_exit(), 128 + SIGINT);
    EXPECT_EQ(program.pty().modes(), LineModes{});
}

TEST(Originals, PipedTheyPrintEachBoardOnce) {
    const std::string out = run_piped("connectN", "1\nd\nd\n").out;
    EXPECT_EQ(std::ranges::count(out, '+'), 3 * 8);
    EXPECT_THAT(out, Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace arcade::test
