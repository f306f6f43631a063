#include "engine/core/line_reader.hpp"

#include <sstream>
#include <vector>

#include <gtest/gtest.h>

namespace arcade {
namespace {

using Lines = std::vector<std::string>;

const std::string too_long = "That line is longer than 4,096 bytes.";

Lines lines_of(const std::string& bytes) {
    std::istringstream in(bytes);
    LineReader reader(in);
    Lines lines;
    while (const auto line = reader.next()) {
        lines.push_back(*line ? **line : line->error().message);
        EXPECT_EQ(reader.line_number(), std::ssize(lines));
    }
    EXPECT_FALSE(reader.next());
    return lines;
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u"\ufeff" + std::u16string(text)) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(LineReader, TakesEveryLineEnding) {
    EXPECT_EQ(lines_of("a\nb\r\nc\rd"), (Lines{"a", "b", "c", "d"}));
    EXPECT_EQ(lines_of("\n\r\n\r\n"), (Lines{"", "", ""}));
    EXPECT_EQ(lines_of(std::string("a\r\0b\r\0", 6)), (Lines{"a", "b"}));
    EXPECT_EQ(lines_of(""), Lines{});
}

TEST(LineReader, DropsAByteOrderMarkButNotItsLookalikes) {
    EXPECT_EQ(lines_of("\ufeffa\n\ufeffb"), (Lines{"a", "b"}));
    for (const std::string text : {"\uff21", "\xef\xbb", "\xff", "\xfe-"}) {
        EXPECT_EQ(lines_of(text + "\nb"), (Lines{text, "b"}));
    }
}

TEST(LineReader, DecodesUtf16) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(lines_of(utf16(u"44\r\n\u010a\U0001f3b2\r\n", big_endian)),
                  (Lines{"44", "\u010a\U0001f3b2"}));
        EXPECT_EQ(lines_of(utf16(std::u16string{0xd800, u'\n', 0xdc00}, big_endian)),
                  (Lines{"\ufffd", "\ufffd"}));
    }
}

TEST(LineReader, RefusesALongLineAndGoesOn) {
    const std::string longest(longest_line, 'x');
    EXPECT_EQ(lines_of(longest + "\r\nb"), (Lines{longest, "b"}));
    EXPECT_EQ(lines_of(longest + "x\r\nb"), (Lines{too_long, "b"}));
    EXPECT_EQ(lines_of(longest + longest + longest), Lines{too_long});
    EXPECT_EQ(lines_of(longest + "xx\rb"), (Lines{too_long, "b"}));
    EXPECT_EQ(lines_of(utf16(std::u16string(3000, u'\u010a') + u"\r\nb", false)),
              (Lines{too_long, "b"}));
}

TEST(LineReader, ReadsNoFurtherThanItMust) {
    std::istringstream in("\n" + std::string(100'000, 'x'));
    LineReader reader(in);
    EXPECT_TRUE(*reader.next());
    EXPECT_EQ(in.tellg(), 1);
    EXPECT_FALSE(*reader.next());
    EXPECT_EQ(in.tellg(), 1 + longest_line + 1);
}

}  // namespace
}  // namespace arcade
