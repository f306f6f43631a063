// A family at one keyboard.

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "tests/e2e/every_screen.hpp"
#include "tests/e2e/lines.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;

TEST(Players, TakeTurnsOnTheScreenEachWithTheirOwnGames) {
    const LivedInHome home;
    const auto printed = [&](const std::string& command) {
        return run_piped("arcade " + command, "", home.path()).out;
    };
    const std::string before = printed("history --json");
    Console arcade({.arguments = {"--no-animation"}, .home = home.path()});
    walk_to({"", {}, {"p", ">New player", "Bo", keys::enter}, "Next up: Pip"}, arcade);
    arcade.wait_until_gone("Continue");
    arcade.press("3");
    arcade.press_until(keys::enter, "Last rolls");
    walk_to({"", {}, {keys::escape, ">Save and go home", "p", ">tester"}, "Continue"}, arcade);
    arcade.press("q");
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    EXPECT_EQ(printed("history --json"), before);
    EXPECT_THAT(printed("history --player Bo"), HasSubstr("Over/Under 7"));
}

TEST(Players, TakeTurnsInLinesAndCannotShareAName) {
    const Folder home;
    const std::string text =
        run_piped("arcade --seed 1",
                  "dice\n50\n5\nl\nquit\np\nnew\nTESTER\n1\ndice\n70\n5\nl\nquit\np\n2\nc\n",
                  home.path())
            .out;
    EXPECT_THAT(text, HasSubstr("tester plays here already."));
    EXPECT_THAT(text, HasSubstr("1) 1 (default)\n2) tester\n"));
    EXPECT_THAT(text, testing::EndsWith("Saved: Pool $45 after 1 roll. Use --resume to go on.\n"));
    EXPECT_THAT(run_piped("arcade history --player 1", "", home.path()).out, HasSubstr("Pool $75"));
}

TEST(Players, LongAndWideNamesLeaveThePrintedColumnsStraight) {
    const Folder home;
    for (const char* names : {"山田\n🎲🎲", "山田山田山田山田山田山田\nZoe\u0308", "e\u0301\nb"}) {
        run_piped("arcade", fmt::format("6\np\n{}\n\n\n\n\n\nd\nresign\ny\n", names), home.path());
    }
    const std::string stats = run_piped("arcade stats", "", home.path()).out;
    EXPECT_THAT(stats, HasSubstr("山田山田山田山田山田山田"));
    int rows = 0;
    for (const std::string_view line : split(stats, "\n")) {
        if (line.ends_with("Best") || is_digit(line.back())) {
            EXPECT_EQ(width_of(line), 80) << stats;
            ++rows;
        }
    }
    EXPECT_EQ(rows, 4);
    const std::string history = run_piped("arcade history", "", home.path()).out;
    ASSERT_EQ(split(history, "\n").size(), 3U);
    for (const std::string_view line : split(history, "\n")) {
        EXPECT_EQ(width_of(line.substr(0, line.rfind(' ', line.find(" won") - 1) + 1)), 53) << line;
    }
}

}  // namespace
}  // namespace arcade::test
