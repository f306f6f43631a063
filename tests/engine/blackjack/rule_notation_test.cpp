#include "engine/blackjack/rule_notation.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/core/random.hpp"

namespace arcade::blackjack {
namespace {

using testing::HasSubstr;

std::string understood(std::string_view text) {
    const Result<Rules> rules = parse_rules(text);
    return rules ? shorthand(*rules) : rules.error().message;
}

TEST(RuleNotation, MeansWhatPlayersMean) {
    EXPECT_EQ(*parse_rules("6D H17 DAS LS RSA"),
              (Rules{.hit_soft_17 = true, .resplit_aces = true, .surrender = true}));
    EXPECT_EQ(*parse_rules("2d, s17, ndas"), (Rules{.decks = 2, .double_after_split = false}));
    EXPECT_EQ(*parse_rules("DD H17 D10"),
              (Rules{.decks = 2, .hit_soft_17 = true, .doubling = Doubling::ten_or_eleven}));
    EXPECT_EQ(*parse_rules("SD H17 6:5"), (Rules{1, true, six_to_five}));
    EXPECT_EQ(*parse_rules("8 decks S17 DOA DAS NS NRSA"), Rules{8});
    EXPECT_EQ(*parse_rules("6D ENHC D9 SP2"),
              (Rules{.hands = 2, .doubling = Doubling::nine_to_eleven, .hole_card = false}));
    EXPECT_EQ(*parse_rules("6D BJ 3/2 HSA"), Rules{.hit_split_aces = true});
    for (const std::string_view text : {"6D 5/6", "83%", "0.83 pen", "83.3% dealt"}) {
        EXPECT_EQ(*parse_rules(text), Rules{.penetration = 83}) << text;
    }
    EXPECT_EQ(understood("6D H17 DAS LS RSA"), "6D H17 DAS LS RSA");
    EXPECT_EQ(understood("6D 4.5/6"), "6D S17 DAS");
    EXPECT_EQ(understood("2D/H17/6/5/no DAS"), "2D H17 NDAS 6:5");
    EXPECT_EQ(understood("Double-deck; dealer hits soft 17 (BJ pays 6 to 5), no surrender."),
              "2D H17 DAS 6:5");
    EXPECT_EQ(understood("H17 h17 CSM"), "6D H17 DAS CSM");
}

TEST(RuleNotation, RefusesByName) {
    EXPECT_EQ(understood("6D H17 S17"), "\"H17\" and \"S17\" clash. Leave one out.");
    EXPECT_EQ(understood("6D ES"), "\"ES\": early surrender is not offered.");
    EXPECT_THAT(understood("early surrender"), HasSubstr("not offered"));
    EXPECT_THAT(understood("DD 6 decks"), HasSubstr("\"DD\" and \"6 decks\" clash"));
    EXPECT_THAT(understood("12D"), HasSubstr("1 to 8 decks"));
    EXPECT_THAT(understood("2D 4.5/6"), HasSubstr("does not fit a shoe of 2 decks"));
    EXPECT_THAT(understood("6D 1.5/6"), HasSubstr("cut off"));
    EXPECT_THAT(understood("120%"), HasSubstr("from 0 to 100"));
    EXPECT_THAT(understood("6D no H17"), HasSubstr("\"no\" is not a rule"));
    EXPECT_THAT(understood("6D H18"), HasSubstr("\"H18\" is not a rule"));
    EXPECT_THAT(understood(" , "), HasSubstr("No rule was given"));
}

TEST(RuleNotation, ReadsBackBothWaysOfShowingAnyRules) {
    Random random(Seed{25});
    for (int tries = 0; tries < 60; ++tries) {
        Rules rules;
        for (const Rule& rule : all_rules()) {
            if (rule.scope != Rule::Scope::table) {
                ASSERT_TRUE(rule.type.set(rules, random.pick(rule.type.steps)));
            }
        }
        for (const std::string& text : {shorthand(rules), describe(rules)}) {
            const Result<Rules> read = parse_rules(text);
            ASSERT_TRUE(read) << text << ": " << read.error().message;
            EXPECT_EQ(*read, rules) << text;
        }
    }
}

}  // namespace
}  // namespace arcade::blackjack
