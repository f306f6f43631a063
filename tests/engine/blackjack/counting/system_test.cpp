#include "engine/blackjack/counting/system.hpp"

#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/blackjack/card_notation.hpp"

namespace arcade::blackjack {
namespace {

using testing::HasSubstr;

std::string read_as(std::string_view text) {
    const Result<CountingSystem> system = parse_system(text);
    return system ? system->name() : system.error().message;
}

TEST(CountingSystem, IsReadAsPeopleWriteIt) {
    for (const auto& [name, title, system] : named_systems()) {
        EXPECT_EQ(read_as(name), name);
        EXPECT_EQ(read_as(title), name);
        EXPECT_EQ(system.balanced(), name != "ko");
    }
    EXPECT_EQ(read_as(" HiLo "), "hi-lo");
    EXPECT_EQ(read_as("Knock-Out"), "ko");
    EXPECT_EQ(read_as("[-1, +1, +1, +1, +1, +1, 0, 0, 0, −1]"), "hi-lo");
    EXPECT_EQ(read_as("-1 1 1 1 1 1 0 0 0 -1 -1 -1 -1"), "hi-lo");
    EXPECT_EQ(read_as("-1,.5,1,1,1.5,1,1/2,0,-½,-1"), "halves");
    EXPECT_EQ(read_as("-1; 0,5; 1; 1; 1,5; 1; 0,5; 0; -0,5; -1"), "halves");
    EXPECT_EQ(read_as("0 0 1 1 1 1 1 0 -1 -1"), "0,0,1,1,1,1,1,0,-1,-1");
}

TEST(CountingSystem, RefusesWithTheCause) {
    EXPECT_THAT(read_as("red seven"), HasSubstr("is not a count"));
    EXPECT_THAT(read_as(""), HasSubstr("is not a count"));
    EXPECT_THAT(read_as("1,1,1"), HasSubstr("ten tags, from the ace to the ten, not 3"));
    EXPECT_THAT(read_as("1,1,1,1,1,0,0,0,-1,-1"), HasSubstr("from the two to the ace"));
    EXPECT_THAT(read_as("0,1,1,1,1,0,0,0,-1,0"), HasSubstr("from the two to the ace"));
    EXPECT_THAT(read_as("0,0,0,0,0,0,0,0,0,0"), HasSubstr("all the same"));
    EXPECT_THAT(read_as("-1,0.3,1,1,1,1,0,0,0,-1"), HasSubstr("a whole number or a half"));
    EXPECT_THAT(read_as("-1,99,1,1,1,1,0,0,0,-1"), HasSubstr("from -20 to 20"));
    EXPECT_THAT(read_as("-1 1 1 1 1 1 0 0 0 -1 -1 -1 0"), HasSubstr("the same tag"));
}

TEST(CountingSystem, ABalancedCountIsForEachDeckLeft) {
    const auto seen = *parse_ranks("2,2,3,3,4,4,5,5,6,6,7,7,7,7,8,8,8,8,9,9,9,9,A,T,K,Q");
    const Count count = CountingSystem().count(*shoe_without(1, seen));
    EXPECT_EQ(count.running(), 6);
    EXPECT_EQ(count.exact(), 12);
    EXPECT_EQ(CountingSystem().count({}).exact(), 0);
}

TEST(CountingSystem, AnUnbalancedCountRunsFromItsStartToTheSumOfADeck) {
    const CountingSystem ko = *parse_system("ko");
    EXPECT_EQ(ko.start(6), 2 * -20);
    EXPECT_EQ(ko.count(Composition::of_decks(6)).floored(), -20);
    EXPECT_EQ(ko.count(Composition::of_decks(6).without(7)).floored(), -19);
    EXPECT_EQ(ko.count(Composition::of_decks(1)).floored(), 0);
    EXPECT_EQ(ko.count({}).floored(), 4);
}

TEST(CountingSystem, DescribesItsTags) {
    EXPECT_EQ(CountingSystem().describe(), "2 to 6 count +1; 10 and A count -1.");
    EXPECT_EQ(parse_system("zen")->describe(),
              "4 to 6 count +2; 2, 3 and 7 count +1; A counts -1; 10 counts -2.");
}

TEST(Count, IsRoundedDown) {
    for (int halves = -41; halves <= 41; ++halves) {
        for (const Count count :
             {Count{halves, 1}, {halves, 52}, {halves, 131}, {halves, 9, false}}) {
            EXPECT_EQ(count.floored(), std::floor(count.exact()));
            EXPECT_TRUE(count.reaches(count.floored()));
            EXPECT_FALSE(count.reaches(count.floored() + 1));
        }
    }
    EXPECT_EQ((Count{13, 104}.exact()), 3.25);
}

}  // namespace
}  // namespace arcade::blackjack
