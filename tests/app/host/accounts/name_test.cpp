#include "app/host/accounts/name.hpp"

#include <gtest/gtest.h>

#include "app/host/accounts/name_index.hpp"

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

NameIndex index_of(const std::string& name) {
    NameIndex index;
    index.add(name, name);
    return index;
}

using Pairs = std::vector<std::pair<std::string, std::string>>;

TEST(Name, IsTheSameInAnyCaseOrUnicodeForm) {
    for (const auto& [claimed, typed] : Pairs{{"ZOË", "zoe\u0308"},
                                              {"ａｄａ", "Ada"},
                                              {"Straße", "STRASSE"},
                                              {"\u1fb4δω", "\u1fb3\u0301δω"},
                                              {"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"}}) {
        EXPECT_EQ(index_of(claimed).called(typed), std::vector{claimed});
    }
    EXPECT_EQ(Name::parse("Zoe\u0308")->spelling(), "Zoë");
}

TEST(Name, ThatLooksLikeAnotherIsNotThatOneButIsTaken) {
    for (const auto& [one, other] : Pairs{{"ann", "\u0430nn"},
                                          {"bob", "\u0412ob"},
                                          {"Ian", "lan"},
                                          {"bill", "bi11"},
                                          {"tom", "t\u03bfm"},
                                          {"Ole", "0le"}}) {
        EXPECT_TRUE(index_of(one).called(other).empty()) << other;
        EXPECT_EQ(index_of(one).alike(other), std::set{one});
        EXPECT_EQ(index_of(other).alike(one), std::set{other});
    }
}

TEST(Name, OrdinaryOnesOfAnyScriptStayApart) {
    NameIndex index;
    for (const char* name :
         {"anna",  "anne", "ann",    "zoe",    "zoë",     "José",   "Jose", "ian",
          "lan",   "Анна", "Аня",    "Алла",   "Άννα",    "Νίκος",  "李雷", "李蕾",
          "प्रिया", "प्रिय", "نور",    "نورا",   "שרה",     "דנה",    "민수", "민서",
          "ゆき",  "ユキ", "guest1", "guest2", "guest10", "guest11"}) {
        EXPECT_TRUE(index.alike(name).empty()) << name;
        index.add(name, name);
    }
}

}  // namespace
}  // namespace arcade::host
