#include "engine/connect/notation.hpp"

#include <gtest/gtest.h>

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
    for (const char* text : {"4453", "DDEC", "d4e3", "d d e c", "4,4,5,3", " 4, 4,\t5, 3\r"}) {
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
