#include "engine/core/text.hpp"

#include <limits>

#include <gtest/gtest.h>

namespace arcade {
namespace {

using Pieces = std::vector<std::string_view>;

TEST(Text, TrimRemovesEveryKindOfSpace) {
    EXPECT_EQ(trim(" \t\u00a0a b\u202f \r\n"), "a b");
    EXPECT_EQ(trim(" \t "), "");
    EXPECT_EQ(trim("voil\u00e0"), "voil\u00e0");
}

TEST(Text, CaseChangesInEveryAlphabetButNeverIntoAscii) {
    EXPECT_EQ(lower_case("@AZ[ \u00c9"), "@az[ \u00e9");
    EXPECT_EQ(upper_case("`az{ \u00e9"), "`AZ{ \u00c9");
    EXPECT_EQ(lower_case("\u212a"), "\u212a");
    EXPECT_EQ(capitalised("élan"), "Élan");
    EXPECT_EQ(capitalised("two words"), "Two words");
    EXPECT_EQ(capitalised(""), "");
}

TEST(Text, SplitDropsEmptyPiecesAndSplitLinesKeepsThem) {
    EXPECT_EQ(split(",a, b,,c ", ", "), (Pieces{"a", "b", "c"}));
    EXPECT_EQ(split(",,", ","), Pieces{});
    EXPECT_EQ(split_lines("a\n\nb"), (Pieces{"a", "", "b"}));
    EXPECT_EQ(split_lines("a\n"), Pieces{"a"});
}

TEST(Text, Utf8RoundTripsAtEveryLength) {
    const std::u32string characters = U"\u007f\u0080\u07ff\u0800\uffff\U00010000\U0010ffff";
    EXPECT_EQ(encode_utf8(characters), "\x7f\u0080\u07ff\u0800\uffff\U00010000\U0010ffff");
    EXPECT_EQ(decode_utf8(encode_utf8(characters)), characters);
}

TEST(Text, BrokenUtf8BecomesReplacementCharacters) {
    for (const std::string_view broken :
         {"\x80", "\xc3", "\xc0\xaf", "\xe2\x82", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"}) {
        EXPECT_EQ(decode_utf8(broken), std::u32string(broken.size(), U'\ufffd'));
    }
    EXPECT_EQ(decode_utf8("\xc3z"), U"\ufffdz");
}

TEST(Text, PrintableCannotControlATerminal) {
    EXPECT_EQ(printable("\x1b[2J\a\n\x7f\u009b\xff"), "?[2J?????");
    EXPECT_EQ(printable(encode_utf8(std::u32string{U'a', 0x202e, U'b'})), "a?b");
    EXPECT_EQ(printable("Zo\u00eb \u65e5"), "Zo\u00eb \u65e5");
}

TEST(Text, PrintableRefusesEveryFormatCharacter) {
    for (const char32_t c :
         {0xadU, 0x61cU, 0x200bU, 0x200dU, 0x200fU, 0x2028U, 0x2066U, 0xfeffU, 0xe0041U}) {
        EXPECT_EQ(printable(encode_utf8(std::u32string{U'a', c, U'b'})), "a?b") << +c;
    }
}

TEST(Text, PrintableKeepsTheMarksOfNames) {
    for (const char* name : {"अनुष्का", "สมศักดิ์", "Zoe\u0308", "\u06cc\u200c\u0631"}) {
        EXPECT_EQ(printable(name), name);
    }
}

TEST(Text, MarksNeedABaseAndAreBounded) {
    EXPECT_EQ(printable("\u0308a"), "?a");
    EXPECT_EQ(decode_utf8(printable("e" + encode_utf8(std::u32string(500, 0x308)) + "f")),
              U"e" + std::u32string(most_marks, 0x308) + U"f");
}

TEST(Text, GraphemesAreWhatAReaderCounts) {
    EXPECT_EQ(graphemes("Zoe\u0308\xff"), (Pieces{"Z", "o", "e\u0308", "\xff"}));
    EXPECT_EQ(graphemes("สมศักดิ์"), (Pieces{"ส", "ม", "ศั", "ก", "ดิ์"}));
    EXPECT_EQ(first_graphemes("e\u0308e\u0308", 1), "e\u0308");
    EXPECT_EQ(graphemes(""), Pieces{});
}

TEST(Text, WidthsAreThoseOfTerminals) {
    EXPECT_EQ(width_of("Zoe\u0308"), 3);
    EXPECT_EQ(width_of("अनुष्का"), 5);
    EXPECT_EQ(width_of("日本"), 4);
    EXPECT_EQ(width_of("\u1112\u1161\u11ab"), 2);
}

TEST(Text, MarksAreComposedWithTheirLetters) {
    EXPECT_EQ(to_nfc("Zoe\u0308"), "Zo\u00eb");
    EXPECT_EQ(to_nfc("A\xff"), "A\ufffd");
}

TEST(Text, QuoteCutsLongTextBetweenCharacters) {
    EXPECT_EQ(quote("a\tb"), "\"a?b\"");
    EXPECT_EQ(quote(std::string(24, 'x')), '"' + std::string(24, 'x') + '"');
    EXPECT_EQ(quote(encode_utf8(std::u32string(25, U'\u65e5'))),
              '"' + encode_utf8(std::u32string(24, U'\u65e5')) + "...\"");
}

TEST(Text, NumbersAreGroupedAndCounted) {
    EXPECT_EQ(with_commas(999), "999");
    EXPECT_EQ(with_commas(-999), "-999");
    EXPECT_EQ(with_commas(1'234'567), "1,234,567");
    EXPECT_EQ(with_commas(std::numeric_limits<std::int64_t>::min()), "-9,223,372,036,854,775,808");
    EXPECT_EQ(counted(0, "card"), "0 cards");
    EXPECT_EQ(counted(1, "card"), "1 card");
    EXPECT_EQ(counted(1000, "card"), "1,000 cards");
}

TEST(Text, AnIntegerIsDigitsAndNothingElse) {
    EXPECT_EQ(parse_integer("-12"), -12);
    for (const char* text : {"", "1x", "1.0", " 1", "2147483648"}) {
        EXPECT_EQ(parse_integer(text), std::nullopt) << text;
    }
    EXPECT_EQ(parse_integer<std::uint64_t>("-1"), std::nullopt);
}

}  // namespace
}  // namespace arcade
