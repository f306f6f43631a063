#include <gmock/gmock.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/study/analysis.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::connect {
namespace {

using testing::HasSubstr;

Board after_moves(std::string_view moves, Shape shape = {}) {
    return *parse_position(moves, shape);
}

void play_on(Analysis& analysis, std::string_view columns) {
    for (const char letter : columns) {
        ASSERT_TRUE(analysis.play(Column{letter - 'A'}));
    }
}

TEST(Analysis, BranchesAndReturnsToTheGame) {
    Analysis analysis(after_moves("4453"));
    analysis.go_to(2);
    play_on(analysis, "AB");
    EXPECT_EQ(analysis.place(), "Variation 1, move 4 of 4");
    EXPECT_EQ(analysis.board(), after_moves("4412"));
    analysis.return_to_game();
    EXPECT_EQ(analysis.place(), "Move 2 of 4");
    play_on(analysis, "E");
    EXPECT_EQ(analysis.place(), "Move 3 of 4");
    analysis.go_to(2);
    play_on(analysis, "A");
    EXPECT_EQ(analysis.place(), "Variation 1, move 3 of 4");
    EXPECT_EQ(analysis.variation_count(), 1);
}

TEST(Analysis, GoesRoundItsVariationsAtTheirFirstMoves) {
    Analysis analysis(after_moves("4453"));
    analysis.go_to(1);
    play_on(analysis, "ABC");
    analysis.go_to(3);
    play_on(analysis, "G");
    std::vector<std::string> positions;
    for (int turn = 0; turn < 3; ++turn) {
        analysis.next_variation();
        positions.push_back(format_position(analysis.board()));
    }
    EXPECT_THAT(positions, testing::ElementsAre("4", "41", "4127"));
}

TEST(Analysis, RefusesAnImpossibleMoveAndTooManyVariations) {
    Analysis won(after_moves("1212121"));
    EXPECT_FALSE(won.play(Column{3}));
    EXPECT_EQ(won, Analysis(after_moves("1212121")));

    Analysis wide(after_moves("ABCDE", {4, 6, 26}));
    Status played;
    for (int tried = 0; played && tried < 5 * 26; ++tried) {
        wide.return_to_game();
        wide.go_to(tried / 26);
        played = wide.play(Column{tried % 26});
    }
    EXPECT_THAT(played.error().message, HasSubstr("99 variations at most"));
    EXPECT_EQ(wide.variation_count(), Analysis::most_variations);
}

TEST(Analysis, IsKeptWithItsVariations) {
    test::MemoryArchive saved;
    EXPECT_EQ(Analysis::recall(saved), Analysis());
    const Board game = after_moves("A L K", {5, 9, 12});
    Analysis analysis(game);
    analysis.go_to(1);
    play_on(analysis, "BJ");
    analysis.remember(saved);
    EXPECT_EQ(Analysis::recall(saved), analysis);
    EXPECT_EQ(Analysis::of_game(game, 2, saved).variation_count(), 1);
    EXPECT_EQ(Analysis::of_game(after_moves("44"), 2, saved), Analysis(after_moves("44")));
}

TEST(Analysis, KeepsWhatItCanOfDamagedData) {
    test::MemoryArchive saved;
    saved.remember(
        "connect4.analysis",
        {{"lines", "4/6/7/44 4/99/7/4 4/6/7/8 4/4/5/1 x"}, {"variation", "7"}, {"step", "50"}});
    EXPECT_EQ(Analysis::recall(saved), Analysis(after_moves("44")));
}

TEST(PastedPosition, IsOneGameOrIsRefused) {
    EXPECT_EQ(*parse_pasted_position("1. d d\r\n2. e c\r\n", {}), after_moves("4453"));
    EXPECT_EQ(*parse_pasted_position("# mine\n4453\n", {}), after_moves("4453"));
    EXPECT_EQ(*parse_pasted_position("https://connect4.gamesolver.org/?pos=4453", {5, 9, 12}),
              after_moves("4453"));
    EXPECT_EQ(*parse_pasted_position(std::string(35, '0') + "\r\n0 0 0 1 0 0 0\r\n", {}),
              after_moves("4"));
    const auto refusal = [](std::string_view text) {
        return parse_pasted_position(text, {}).error().message;
    };
    EXPECT_THAT(refusal("44\n53\n"), HasSubstr("several lines"));
    EXPECT_THAT(refusal(std::string(35, '.') + "\n. . . O . . .\n"), HasSubstr("grid"));
    EXPECT_THAT(refusal(" \n"), HasSubstr("no position"));
    EXPECT_THAT(refusal(std::string(5000, '4')), HasSubstr("too long"));
}

TEST(Threats, AreOddOrEvenAndMayBeDead) {
    EXPECT_EQ(threats_sentence(after_moves("44")), "Neither side has a threat.");
    EXPECT_EQ(threats_sentence(after_moves("344335455")),
              "Threats: O b3, odd; O f3, odd; O f4, even.");
    EXPECT_EQ(threats_sentence(after_moves("112244")),
              "Threats: O c1, odd; X c2, even, dead above c1.");
}

}  // namespace
}  // namespace arcade::connect
