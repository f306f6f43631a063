// Standard streams that are closed, full or not files, and a system that has run short.

#include <gmock/gmock.h>

#include "tests/e2e/lines.hpp"

namespace arcade::test {
namespace {

void expect_failure(const std::string& command, const std::string& reason) {
    const PipedRun run = run_piped(command, "44\n");
    EXPECT_EQ(run.status, 1) << command;
    EXPECT_THAT(run.err, testing::HasSubstr(reason)) << command;
}

TEST(Streams, LostOutputIsAFailure) {
    for (const std::string command :
         {"arcade stats", "arcade history", "arcade advise --hand 8,8 --up 6",
          "arcade edge --decks 1", "arcade move --level casual", "arcade --help",
          "arcade --version", "arcade dice", "connectN", "connectfour --help"}) {
        expect_failure(command + " >/dev/full", "output");
        expect_failure(command + " >&-", "output");
    }
}

TEST(Streams, AClosedOneIsNotReplacedByTheLog) {
    const PipedRun run = run_piped(
        "arcade dice --data-dir d --log-level info >&- 2>&-; cat d/arcade.log", "100\n10\nlow\n");
    EXPECT_THAT(run.out, testing::HasSubstr("line mode"));
    EXPECT_THAT(run.out, testing::Not(testing::ContainsRegex("Pool|output")));
}

TEST(Streams, UnreadableInputIsNotAnEmptyFile) {
    for (const std::string command :
         {"arcade solve", "arcade move --level casual", "arcade dice", "connectN", "connectfour"}) {
        expect_failure(command + " </", "Cannot read standard input: Is a directory.");
        expect_failure(command + " <&-", "Cannot read standard input");
    }
}

TEST(Threads, OneThatCannotStartIsExplained) {
    // No system can map a stack of 128 TB.
    const std::string limit = "ulimit -s 137438953472 && ";
    if (run_piped(limit + "arcade --version").status != 0) {
        GTEST_SKIP() << "The limit cannot be raised, or a sanitizer cannot start under it";
    }
    expect_failure(limit + "arcade solve --no-book --threads 2", "A thread could not be started");
    // This one can do the work by itself.
    EXPECT_EQ(run_piped(limit + "arcade edge --decks 1 --threads 2").out,
              run_piped("arcade edge --decks 1").out);
}

}  // namespace
}  // namespace arcade::test
