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

TEST(Text, CaseChangesOnlyAsciiLetters) {
    EXPECT_EQ(lower_case("@AZ[ \u00c9"), "@az[ \u00c9");
    EXPECT_EQ(upper_case("`az{ \u00e9"), "`AZ{ \u00e9");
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
