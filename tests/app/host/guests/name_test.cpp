#include "app/host/guests/name.hpp"

#include <gtest/gtest.h>

namespace arcade::host {
namespace {

TEST(Name, TakesLettersAndDigitsOfAnyScript) {
    for (const char* typed : {"a", "Zoë", "李雷", "Аня", "प्रिया", "น้ำ", "نور", "j.r_r-2", "007",
                              "abcdefghijklmnopqrst", "éééééééééééééééééééé", "name"}) {
        const Result<Name> name = Name::parse(typed);
        ASSERT_TRUE(name) << typed;
        EXPECT_EQ(name->spelling(), typed);
    }
}

TEST(Name, RefusesWhatIsNotTextOrIsTooLong) {
    for (const char* typed : {"", "-x", "a b", "a@b", "a/b", "a\nb", "a\033[2J", "a\xff",
                              "a\xe2\x80\x8b", "\u3164", "a\ufe0f", "\u0301a", "1\u0301",
                              "x\u0301\u0301\u0301\u0301\u0301", "😀", "abcdefghijklmnopqrstu"}) {
        const Result<Name> name = Name::parse(typed);
        ASSERT_FALSE(name) << typed;
        EXPECT_EQ(name.error().message.find_first_of("\n\033"), std::string::npos);
    }
}

TEST(Name, RefusesWhatNobodyChose) {
    for (const char* typed : {"root", "pi", "ubuntu", "Admin", "ｕｓｅｒ", "NAME"}) {
        EXPECT_FALSE(Name::parse(typed)) << typed;
    }
}

TEST(Name, IsTheSameInAnyCaseOrUnicodeForm) {
    EXPECT_EQ(*Name::parse("ZOË"), *Name::parse("zoe\u0308"));
    EXPECT_EQ(*Name::parse("ａｄａ"), *Name::parse("Ada"));
    EXPECT_EQ(*Name::parse("Straße"), *Name::parse("STRASSE"));
    EXPECT_NE(*Name::parse("zoe"), *Name::parse("zoë"));
    EXPECT_EQ(Name::parse("Zoe\u0308")->spelling(), "Zoë");
}

}  // namespace
}  // namespace arcade::host
