#include "engine/blackjack/bet_ramp.hpp"

#include <gmock/gmock.h>

namespace arcade::blackjack {
namespace {

std::string ramp_as_read(std::string_view text) {
    const Result<BetRamp> ramp = parse_ramp(text);
    return ramp ? to_string(*ramp) : ramp.error().message;
}

TEST(BetRamp, EachBetHoldsFromItsCountUpAndTheFirstBelowToo) {
    const BetRamp ramp = *parse_ramp("-1:0,0:25,2:100");
    const std::vector<std::pair<int, int>> bets{{-9, 0}, {-1, 0},  {0, 25},
                                                {1, 25}, {2, 100}, {9, 100}};
    for (const auto& [count, dollars] : bets) {
        EXPECT_EQ(ramp.at(count), Money::dollars(dollars)) << count;
    }
    EXPECT_EQ(ramp.seated_at(-1), Money::dollars(25));
    EXPECT_EQ(ramp.seated_at(2), Money::dollars(100));
    EXPECT_EQ(as_pairs(usual_ramp()), "0:10,1:10,2:20,3:40,4:80");
}

TEST(BetRamp, IsReadAsPeopleWriteIt) {
    for (const char* const text :
         {"-1:0,0:25,2:100", " −1: 0, 0 : $25; +2:100 ", "-1:0 0:25 2:100"}) {
        EXPECT_EQ(ramp_as_read(text), "-1:0,0:25,2:100") << text;
    }
    EXPECT_EQ(ramp_as_read("0:10,1:20"), "10,20");
    EXPECT_EQ(ramp_as_read("0,10,12.50"), "0,10,12.50");
    EXPECT_EQ(ramp_as_read("0:500,1:5,2:100"), "0:500,1:5,2:100");
}

TEST(BetRamp, ARefusalNamesItsCause) {
    const std::vector<std::pair<std::string, std::string>> causes{
        {"0:25,2:1,000", "a thousand as 1000"},
        {"0:25,2:1,500", "a thousand as 1000"},
        {"500,1,000", "a thousand as 1000"},
        {"0:25,50", "not a count and a bet"},
        {"2:50,1:25", "1 comes after 2"},
        {"1:50,1:25", "must rise"},
        {"1.5:50", "not a count"},
        {"1:-5", "less than $0"},
        {"0:0,1:0", "At least one bet"},
        {"", "Give 1 to 20 bets"}};
    for (const auto& [text, cause] : causes) {
        EXPECT_THAT(ramp_as_read(text), testing::HasSubstr(cause)) << text;
    }
}

}  // namespace
}  // namespace arcade::blackjack
