#include <fstream>
#include <numeric>
#include <sstream>

#include <gmock/gmock.h>

#include "engine/connect/notation.hpp"
#include "tests/ui/lines/dialogues.hpp"

namespace arcade::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr auto by_column = connect::Entry::column;
constexpr auto by_cell = connect::Entry::row_column;

TEST(TextGame, ReproducesTheOriginalTranscript) {
    std::ostringstream transcript;
    transcript << std::ifstream("seeds/transcripts/connectfour.txt").rdbuf();
    EXPECT_EQ(talk(text_game(), {"1", "A", "D", "A", "D", "B", "D", "C", "D", "3"}).text,
              transcript.str());
}

TEST(TextGame, HelpFitsTheBoardAndReturnsToTheMenu) {
    const std::string text = talk(text_game({.shape = {5, 9, 12}}), {"help", "quit"}).text;
    EXPECT_THAT(text, HasSubstr("A to L"));
    EXPECT_THAT(text, HasSubstr("5 in a row"));
    EXPECT_THAT(text,
                EndsWith("\n\nWelcome to Connect 5\n1) New Game\n2) Help\n3) Quit\n\n>> quit\n\n"));
}

TEST(TextGame, OffersTheComputerOnlyAsConnectN) {
    EXPECT_THAT(talk(text_game(), {"4"}).text,
                HasSubstr("\"4\" is not on the menu. Type 1, 2 or 3.\n"));
    EXPECT_THAT(talk(text_game({.offers_computer = true}), {}).text,
                HasSubstr("\t3) Quit\n\t4) Play the Computer\n"));
}

TEST(TextGame, AFullColumnIsRefusedAndATieReturnsToTheMenu) {
    const std::string text = talk(text_game({.shape = {2, 1, 2}}), {"1", "1", "a", "2"}).text;
    EXPECT_THAT(text, HasSubstr("Player X Move? a\nColumn A is full.\nPlayer X Move? 2\n"));
    EXPECT_THAT(text, HasSubstr("| O | X |\n+---+---+\n  A   B\n\nIt's a tie!\n\nWelcome"));
}

TEST(TextGame, TheComputerCanStartAndWin) {
    const std::string text = talk(text_game({.shape = {2, 2, 3}, .offers_computer = true}),
                                  {"4", "strong", "computer", "a", "3"})
                                 .text;
    EXPECT_LT(text.find("The computer plays "), text.find("Player X Move? "));
    EXPECT_THAT(text, Not(HasSubstr("Player O Move? ")));
    EXPECT_THAT(text, HasSubstr("Player O wins!"));
}

TEST(FallingPiece, PassesThroughEachFreeRow) {
    std::vector<int> pauses;
    const connect::Animation animation{[](int, int) { return true; },
                                       [&](int milliseconds) { pauses.push_back(milliseconds); }};
    EXPECT_THAT(talk(text_game({.shape = {3, 3, 2}, .animation = animation}), {"1", "b"}).text,
                EndsWith("Move? b\n\n| . | O |\n| . | . |\n| . | . |\n+---+---+\n  A   B\n"
                         "\r\x1b[5A| . | . |\n| . | O |\n\x1b[3B"
                         "\r\x1b[4A| . | . |\n| . | O |\n\x1b[2B"
                         "\nPlayer X Move? \n"));
    EXPECT_EQ(pauses.size(), 2U);

    pauses.clear();
    talk(text_game({.shape = {4, 20, 7}, .animation = animation}), {"1", "b"});
    EXPECT_EQ(pauses.size(), 19U);
    EXPECT_LE(std::accumulate(pauses.begin(), pauses.end(), 0), 400);
}

TEST(FallingPiece, IsLeftOutWhenTheBoardIsNotAllOnTheScreen) {
    std::pair<int, int> needed;
    const connect::Animation cramped{[&](int width, int height) {
                                         needed = {width, height};
                                         return false;
                                     },
                                     [](int) { FAIL(); }};
    EXPECT_EQ(talk(text_game({.animation = cramped}), {"1", "d"}).text,
              talk(text_game(), {"1", "d"}).text);
    EXPECT_EQ(needed, std::pair(29, 9));
}

TEST(RowAndColumn, AWrongCellIsRefusedAndTheRowAskedAgain) {
    const std::string text = talk(connect_game(by_cell), {"1", "4", "6", "4", "6", "4"}).text;
    EXPECT_THAT(text, HasSubstr("column 4 lands in row 6.\nRed, row? 6\n"));
    EXPECT_THAT(text, HasSubstr("| . | . | . | R | . | . | . | 6\n+---+---+---+---+---+---+---+\n"
                                "  1   2   3   4   5   6   7\n"));
    EXPECT_THAT(text, EndsWith("taken: a piece in column 4 lands in row 5.\nBlack, row? \n"));
}

TEST(RowAndColumn, NamesTheWinnerByColour) {
    connect::Options options{.start = *connect::parse_position("121212", {}),
                             .computer = std::nullopt};
    EXPECT_THAT(talk(connect_game(by_cell, options), {"3", "1"}).text, EndsWith("\nRed wins!\n"));
    options.opener_colour = connect::DiscColour::black;
    EXPECT_THAT(talk(connect_game(by_cell, options), {"3", "1"}).text, EndsWith("\nBlack wins!\n"));
}

TEST(RowAndColumn, WideBoardsKeepTheirNumbersInLine) {
    EXPECT_THAT(talk(connect_game(by_cell, {.start = connect::Board({4, 1, 11})}), {}).text,
                HasSubstr("\n  1   2   3   4   5   6   7   8   9  10  11\n"));
}

TEST(ConnectCommands, UndoTakesAMoveBackAtAnyPrompt) {
    EXPECT_THAT(talk(connect_game(by_column), {"undo", "d", "UNDO", "board"}).text,
                testing::AllOf(HasSubstr("undo\nThere is no move to take back.\n"),
                               EndsWith("board\nThe board is empty.\nPlayer O Move? \n")));
    EXPECT_THAT(talk(connect_game(by_cell), {"6", "4", "5", "undo"}).text,
                EndsWith("Red, row? \n"));
    EXPECT_THAT(talk(text_game(), {"1", "d", "undo"}).text, HasSubstr("\"undo\" is not a column."));
}

TEST(ConnectCommands, PlayersWithNamesAreCalledByThem) {
    connect::Options options{.start = *connect::parse_position("12121", {}),
                             .computer = std::nullopt};
    options.names = {"Ann", "Bob"};
    EXPECT_THAT(talk(connect_game(by_column, options), {"b", "a"}, {.pictures = false}).text,
                EndsWith("Bob (X) played b3.\n"
                         "Ann (O) Move? a\n\n"
                         "Ann (O) played a4.\n"
                         "The winning line is a1, a2, a3 and a4.\n"
                         "Ann (O) wins!\n"));
}

TEST(ConnectCommands, TheGameCanBeFollowedInWords) {
    const connect::Options low{.start = connect::Board({4, 2, 7}), .computer = std::nullopt};
    EXPECT_THAT(
        talk(connect_game(by_column, low), {"d", "d", "a", "board"}, {.pictures = false}).text,
        EndsWith("Player X played d2.\n"
                 "Player O Move? a\n\n"
                 "Player O played a1.\n"
                 "Player X Move? board\n"
                 "Column A, from the bottom: O.\n"
                 "Column D, from the bottom: O, X. It is full.\n"
                 "Player X Move? \n"));
}

TEST(ConnectCommands, AScriptKeepsTheSentenceThatItWasPromised) {
    EXPECT_THAT(talk(connect_game(by_column, {.computer = std::nullopt}), {"d"},
                     {.end_prompt_lines = true, .pictures = false})
                    .text,
                HasSubstr("\nPlayer O played D, 1 high.\n"));
}

std::string answer_to(const std::string& word, connect::Entry entry, const char* moves = "4453") {
    const connect::Options options{.start = *connect::parse_position(moves, {}),
                                   .computer = std::nullopt};
    const std::string text = talk(connect_game(entry, options), {word}).text;
    const std::size_t start = text.rfind("? " + word + "\n") + word.size() + 3;
    return text.substr(start, text.find('\n', start) - start);
}

TEST(ConnectCommands, PartOfTheBoardCanBeRead) {
    EXPECT_EQ(answer_to("last", by_column), "The last move was X's, on c1.");
    EXPECT_EQ(answer_to("last", by_column, "-"), "No disc has been played.");
    EXPECT_EQ(answer_to("moves", by_column), "Moves: d1, d2, e1, c1.");
    EXPECT_EQ(answer_to("row 1", by_column), "Row 1: X on c1, O on d1, O on e1.");
    EXPECT_EQ(answer_to("ROW 3", by_column), "Row 3 is empty.");
    EXPECT_EQ(answer_to("row 7", by_column), "Type row and its number, from 1 at the bottom to 6.");
    EXPECT_EQ(answer_to("column d", by_column), "Column D, from the bottom: O, X.");
    EXPECT_EQ(answer_to("column 1", by_column), "Column A is empty.");
    EXPECT_EQ(answer_to("column", by_column), "Type column and which one, from A to G.");
}

TEST(ConnectCommands, ByRowAndColumnRowsCountFromTheTopAsMovesDo) {
    EXPECT_EQ(answer_to("last", by_cell), "The last move was Black's, on row 6 column 3.");
    EXPECT_EQ(answer_to("row 5", by_cell), "Row 5: Black in column 4.");
}

}  // namespace
}  // namespace arcade::test
