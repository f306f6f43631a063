#include "engine/connect/notation.hpp"

#include <gmock/gmock.h>

namespace arcade::connect {
namespace {

constexpr Shape wide{5, 9, 12};

/// The position as one run, or the refusal.
std::string echo(std::string_view text, Shape shape = {}) {
    const Result<Board> board = parse_position(text, shape);
    return board ? format_position(*board) : board.error().message;
}

TEST(Notation, AColumnIsALetterOrANumber) {
    for (const char* text : {"D", "d", "4", " d\r", "04"}) {
        EXPECT_EQ(*parse_column(text, {}), Column{3}) << text;
    }
    EXPECT_EQ(*parse_column("12", wide), Column{11});
    for (const char* text : {"", "H", "0", "8", "-1", "AA", "4.0", "99999999999", "\u00e9"}) {
        EXPECT_FALSE(parse_column(text, {})) << text;
    }
}

TEST(Notation, APositionIsARunOrTokens) {
    for (const char* text : {"4453", "DDEC", "d 4 e 3", "d d e c", "4,4,5,3", " 4, 4,\t5, 3\r"}) {
        EXPECT_EQ(echo(text), "4453") << text;
    }
    EXPECT_EQ(echo(" - "), "-");
}

TEST(Notation, AboveNineColumnsANumberIsOneMove) {
    EXPECT_EQ(echo("12", wide), "L");
    EXPECT_EQ(echo("1 2 12", wide), "ABL");
    EXPECT_EQ(echo("abl", wide), "ABL");
    EXPECT_EQ(
        echo("445", wide),
        "Move 1: \"445\" is not a column. Use A to L, or 1 to 12. Put spaces between numbers.");
}

TEST(Notation, ARefusalNamesTheMove) {
    EXPECT_EQ(echo("448"), "Move 3: \"8\" is not a column. Use A to G, or 1 to 7.");
    EXPECT_EQ(echo("4\u00e9"), "Move 2: \"\u00e9\" is not a column. Use A to G, or 1 to 7.");
    EXPECT_EQ(echo("4444444"), "Move 7: Column D is full.");
    EXPECT_EQ(echo("12121212"), "Move 8: The game is already over.");
    EXPECT_FALSE(parse_position("4453 2", {}));
}

TEST(Notation, APositionIsReadAsPeopleWriteIt) {
    for (const char* text : {"1) d d 2) e c",
                             "1. D D 2. E C",
                             "1.d d 2.e c",
                             "1. 4 4 2. 5 3",
                             "1.4 4 2.5 3",
                             "1: dd 2: ec",
                             "(1) d d (2) e c",
                             "1.) d d 2.) e c",
                             "1. d 2. d 3. e 4. c",
                             "1. d1 d2\n2. e1 c1 3.",
                             "1. d d! 2. e?! c 1-0",
                             "d1d2e1c1",
                             "d1d2 e1c1",
                             "D1, D2, E1, C1",
                             "4-4-5-3",
                             "d1-d2-e1-c1",
                             "4\u20134\u20135\u20133",
                             "(4, 4, 5, 3)",
                             "(4)(4)(5)(3)",
                             "4.0 4.0 5.0 3.0",
                             "4453 #wow!",
                             "# a game\r\n4453\r\n",
                             "https://connect4.gamesolver.org/?pos=4453",
                             "connect4.gamesolver.org/en/?a=1&pos=4453#top",
                             "?pos=4453"}) {
        EXPECT_EQ(echo(text), "4453") << text;
    }
    EXPECT_EQ(echo("1. D D 2. E"), "445");
    EXPECT_EQ(echo("?pos="), "-");
    EXPECT_EQ(echo("l1l2", wide), "LL");
    EXPECT_EQ(echo("HTTP", {4, 6, 26}), "HTTP");
}

TEST(Notation, WhatCouldBeMisreadIsRefusedWithItsCause) {
    std::string grid = "1,2,1,2,1,2,1";
    for (int row = 1; row < 6; ++row) {
        grid += row % 2 == 0 ? "\n1,2,1,2,1,2,1" : "\n2,1,2,1,2,1,2";
    }
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"d1 d3", "lands on 2"},
        {"d4e3", "lands on 1"},
        {"3,3,0", "count from 0"},
        {"330", "count from 0"},
        {"1) d d 3) e e", "Move 2 is missing"},
        {"1. d d 1. e e", "Move 2 is numbered 1"},
        {"1. d 2. e e", "Move 1 has 1 disc"},
        {"1. d d e", "Move 1 has 3 discs"},
        {"d d 2) e e", "the first move has none"},
        {"1 d d 2 e e", "or a move number"},
        {"1dd2ee", "or a move number"},
        {"d 1 d 2", "or a height"},
        {"4--4", "not a column"},
        {"1.5", "not a column"},
        {"#N/A,18", "spreadsheet's error"},
        {"#REF!", "spreadsheet's error"},
        {"4453\t#DIV/0!", "spreadsheet's error"},
        {"4.45345E+17", "rounded by a spreadsheet"},
        {"0,0,1,2,0,0,0", "grid of cells"},
        {"| . | . | X | O | . | . | . |", "grid of cells"},
        {"......./......./......./......./...X.../..XOO..", "grid of cells"},
        {grid, "No game reaches this grid"},
        {"https://example.org/?pos=3342", "Only links to"},
        {"https://connect4.gamesolver.org/", "no ?pos="}};
    for (const auto& [text, cause] : refusals) {
        EXPECT_THAT(echo(text), testing::HasSubstr(cause)) << text;
    }
    EXPECT_THAT(echo("?pos=44", wide), testing::HasSubstr("not of this board"));
}

TEST(Notation, ACellIsItsColumnAndItsHeight) {
    EXPECT_EQ(cell_names(parse_position("1122334", {})->winning_cells(), {}), "a1 b1 c1 d1");
    EXPECT_EQ(cell_name({0, Column{11}}, wide), "l9");
}

TEST(Notation, OnlyTheStandardBoardHasALink) {
    EXPECT_EQ(position_link(*parse_position("DDEC", {})),
              "https://connect4.gamesolver.org/?pos=4453");
    EXPECT_EQ(echo(position_link(Board{}).value()), "-");
    EXPECT_EQ(position_link(Board(wide)), std::nullopt);
}

TEST(Notation, RowsAreNumberedFromTheTop) {
    EXPECT_EQ(*parse_row(" 6 ", {}), 5);
    for (const char* text : {"", "0", "7", "A"}) {
        EXPECT_FALSE(parse_row(text, {})) << text;
    }
}

TEST(Notation, AWrongCellIsToldWhereThePieceLands) {
    const Board board = *parse_position("1111114", {});
    EXPECT_TRUE(check_landing(board, {4, Column{3}}));
    EXPECT_EQ(check_landing(board, {5, Column{3}}).error().message,
              "That cell is taken: a piece in column 4 lands in row 5.");
    EXPECT_EQ(check_landing(board, {3, Column{3}}).error().message,
              "Nothing holds that cell up: a piece in column 4 lands in row 5.");
    EXPECT_EQ(check_landing(board, {0, Column{0}}).error().message, "Column 1 is full.");
}

TEST(Notation, TheGameIsNamedAfterItsLine) {
    EXPECT_EQ(game_name({}), "Connect Four");
    EXPECT_EQ(game_name(wide), "Connect 5");
}

}  // namespace
}  // namespace arcade::connect
