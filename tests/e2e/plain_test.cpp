// Line mode through the real programs: on a terminal, in pipes, and beside the full screen.

#include <csignal>
#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/store/store.hpp"
#include "engine/core/text.hpp"
#include "tests/e2e/harness/console.hpp"

namespace arcade::test {
namespace {

using testing::EndsWith;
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

void reply(Console& program, std::string_view prompt, std::string_view answer) {
    program.wait_until([&](const Display&) { return program.output().ends_with(prompt); }, prompt);
    const std::size_t asked = program.output().size();
    program.press(std::string(answer) + "\r");
    program.wait_until([&](const Display&) { return program.output().size() > asked; }, "an echo");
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

struct PipedRun {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a shell command, which finds this build's programs, with no stream on a terminal.
PipedRun run_piped(const std::string& command, std::string_view input = "",
                   const std::string& home = "") {
    const Folder files;
    write_file(files / "in", input);
    Console shell({.arguments = {"-c",
                                 fmt::format(R"(PATH="${{1%/*}}:$PATH"; cd || exit
                                                      {{ {}; }} <"$2/in" >"$2/out" 2>"$2/err")",
                                             command),
                                 "sh", program_path("arcade"), files.path()},
                   .program = "/bin/sh",
                   .home = home});
    const int status = shell.wait_for_exit();
    return {status, read_file(files / "out"), read_file(files / "err")};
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
        {"connectN 9 6 7", "does not fit"},     {"connectN 4 0 7", "1 to 20 rows"},
        {"connectN 4 6 27", "1 to 26 columns"}, {"connectN four", "\"four\" is not"},
        {"connectN 4 6", "three numbers"},      {"connectN --fast", "not an option"},
        {"connectN --seed", "--seed takes"},    {"connectfour 5", "run connectN"}};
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

TEST(LineMode, IsChosenWhenThereIsNoFullScreen) {
    EXPECT_THAT(run_piped("arcade").out,
                HasSubstr("1) Blackjack\n2) Connect Four\n3) Over/Under 7\n"));
    for (const char* type : {"dumb", "unknown", ""}) {
        Console arcade({.environment = {{"TERM", type}}});
        arcade.wait_for("3) Over/Under 7");
        arcade.press(keys::ctrl_d);
        EXPECT_EQ(arcade.wait_for_exit(), 0);
        EXPECT_THAT(arcade.output(), Not(HasSubstr("\x1b")));
    }
}

TEST(LineMode, CallsTheComputerPerfectOnlyWhereItIs) {
    EXPECT_THAT(run_piped("arcade connect4 --vs perfect").out, HasSubstr("the perfect computer"));
    EXPECT_THAT(run_piped("arcade connect4 --vs perfect --columns 12").out,
                HasSubstr("the strongest computer"));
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
std::pair<Record, std::string> finished_game(const Folder& data, const std::string& player) {
    store::Store store(data.path(), player);
    const Listing listing = store.list(std::nullopt, 1).at(0);
    EXPECT_TRUE(listing.finished) << player;
    Record record = store.open(listing.id)->record;
    for (std::string& move : record.moves) {
        move = move.substr(0, move.find('~'));
    }
    return {record, listing.headline};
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

    const auto [typed, typed_headline] = finished_game(data, "lines");
    const auto [pressed, pressed_headline] = finished_game(data, "screen");
    EXPECT_EQ(typed.options, pressed.options);
    EXPECT_EQ(typed.seed, pressed.seed);
    EXPECT_EQ(typed.moves, pressed.moves);
    EXPECT_EQ(typed_headline, pressed_headline);
}

INSTANTIATE_TEST_SUITE_P(
    LineMode, BothFrontEnds,
    testing::Values(TwinGame{"TwoPeople", "connect4 --vs human --moves 12121 --seed 1", "2\n1\n",
                             "2\r 1\r", "Player O wins!"},
                    TwinGame{"Computer", "connect4 --vs strong --seed 5", "1\n2\n3\n4\n5\n6\n",
                             "1\r 2\r 3\r 4\r 5\r 6\r", "wins!"},
                    TwinGame{"Dice", "dice --pool 100 --seed 3", "10\nh\n10\nl\n0\n", "h \r l \r c",
                             "You won $10!"},
                    TwinGame{"House", "blackjack --table house --seed 4", "y\ny\nn\nn\n0\nn\n",
                             "y y n n 0 n", "Dealer's total: 27"},
                    TwinGame{"Casino", "blackjack --pool 100 --seed 4", "10\nh\n0\n", "\r h c",
                             "You lost $10."}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
