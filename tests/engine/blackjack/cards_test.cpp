#include <algorithm>

#include <gtest/gtest.h>

#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

int number_of(Card card) {
    return static_cast<int>(card.suit) * 13 + static_cast<int>(card.rank) - 1;
}

TEST(Cards, AreNamedInWords) {
    EXPECT_EQ(name_of(Card{Rank::king, Suit::hearts}), "king of hearts");
    EXPECT_EQ(name_of(Card{Rank::ace, Suit::clubs}), "ace of clubs");
}

TEST(Cards, ParseAsPeopleTypeThem) {
    EXPECT_EQ(*parse_ranks(" a, 10 ,t,J q,K,2"),
              (std::vector{Rank::ace, Rank::ten, Rank::ten, Rank::jack, Rank::queen, Rank::king,
                           Rank::two}));
    EXPECT_TRUE(parse_ranks("")->empty());
    for (const char* const bad : {"1", "11", "0", "X", "8,,Z", "16", "-5", "a seven and a nine"}) {
        EXPECT_FALSE(parse_ranks(bad)) << bad;
    }
}

TEST(Cards, AreReadAsPeopleWriteThem) {
    for (const auto& [typed, meant] : std::vector<std::pair<std::string, std::string>>{
             {"A7", "A,7"},
             {"a93", "A,9,3"},
             {"A10", "A,T"},
             {"A-7", "A,7"},
             {"10+2", "T,2"},
             {"8;8", "8,8"},
             {"Ah 6d", "A,6"},
             {"10♠,6♥", "T,6"},
             {"ace seven", "A,7"},
             {"AsKd", "A,K"},
             {"Queen of hearts and two of clubs", "Q,2"}}) {
        const Result<std::vector<Rank>> ranks = parse_ranks(typed);
        ASSERT_TRUE(ranks) << typed;
        EXPECT_EQ(*ranks, *parse_ranks(meant)) << typed;
    }
    EXPECT_EQ(parse_ranks("11,7").error().message, "\"11\" is not a card: write an ace as A.");
}

TEST(Cards, AHandIsReadAgainstTheDealersCard) {
    for (const char* const line : {"5,7 v T", "57vT", "five seven versus ten", "5 7 vs. 10 # hit",
                                   "\"5,7 v 10\",,", "5♠ 7♦ against 10♥"}) {
        const Result<TypedHand> typed = parse_hand_against(line);
        ASSERT_TRUE(typed) << line;
        EXPECT_EQ(typed->cards, (std::vector{Rank::five, Rank::seven})) << line;
        EXPECT_EQ(typed->up, Rank::ten) << line;
    }
    for (const char* const line : {"5,7,T", "5,7 v", "5,7 v 8,9", "12 v 4", "2,\"5,7 v T\""}) {
        EXPECT_FALSE(parse_hand_against(line)) << line;
    }
}

TEST(Hands, CountOneAceAsElevenWhereItFits) {
    EXPECT_EQ(hand("A A 10").total().best(), 12);
    EXPECT_FALSE(hand("A A 10").total().soft());
    EXPECT_EQ(hand("A A A 6").total().best(), 19);
    EXPECT_TRUE(hand("A A A 6").total().soft());
    EXPECT_EQ(hand("A A").total().best(), 12);
    EXPECT_EQ(hand("A 5 5").total().best(), 21);
    EXPECT_EQ(hand("J Q A").total().best(), 21);
    EXPECT_TRUE(hand("J Q 2").total().bust());
}

TEST(Hands, HoldTheLongestRunOfAces) {
    Hand aces;
    while (!aces.total().bust()) {
        aces.add({Rank::ace, Suit::spades});
    }
    EXPECT_EQ(aces.size(), 22);
}

TEST(Shoes, DealEveryCardOnce) {
    Shoe shoe(2, 100, Seed{5});
    std::array<int, cards_in_deck> times{};
    while (shoe.left() > 0) {
        ++times[number_of(shoe.draw())];
    }
    EXPECT_EQ(std::ranges::count(times, 2), cards_in_deck);
}

TEST(Shoes, PutEveryCardInEveryPlaceEquallyOften) {
    constexpr int expected = 100;
    Shoe shoe(1, 0, Seed{9});
    std::array<int, cards_in_deck * cards_in_deck> times{};
    for (int shuffle = 0; shuffle < expected * cards_in_deck; ++shuffle) {
        for (int place = 0; place < cards_in_deck; ++place) {
            ++times[place * cards_in_deck + number_of(shoe.draw())];
        }
        shoe.end_round();
    }
    double chi_squared = 0;
    for (const int count : times) {
        chi_squared += static_cast<double>((count - expected) * (count - expected)) / expected;
    }
    // Over fair shuffles its mean is 52 x 51, and its standard deviation about 74.
    EXPECT_NEAR(chi_squared, 52 * 51, 4 * 74);
}

TEST(Shoes, DealTheSameCardsInEveryRelease) {
    Shoe shoe(6, 75, Seed{1});
    std::string dealt;
    for (int i = 0; i < 4; ++i) {
        dealt += name_of(shoe.draw()) + ". ";
    }
    EXPECT_EQ(dealt, "eight of hearts. queen of hearts. five of clubs. jack of diamonds. ");
}

TEST(Shoes, AreShuffledOnceThreeQuartersAreDealt) {
    Shoe shoe(1, 75, Seed{1});
    for (int i = 0; i < 38; ++i) {
        shoe.draw();
    }
    EXPECT_FALSE(shoe.end_round());
    shoe.draw();
    EXPECT_TRUE(shoe.end_round());
    EXPECT_EQ(shoe.left(), 52);
}

TEST(Shoes, TakeBackOnlyTheDiscardsWhenTheyRunOut) {
    Shoe shoe(1, 100, Seed{3});
    for (int i = 0; i < 48; ++i) {
        shoe.draw();
    }
    shoe.end_round();
    std::array<int, cards_in_deck> times{};
    for (int i = 0; i < cards_in_deck; ++i) {
        ++times[number_of(shoe.draw())];
    }
    EXPECT_EQ(std::ranges::count(times, 1), cards_in_deck);
}

TEST(TableRules, SurviveSaving) {
    const Rules unusual{2,
                        true,
                        even_money,
                        3,
                        true,
                        false,
                        true,
                        Doubling::ten_or_eleven,
                        false,
                        true,
                        60,
                        Money::from_cents(750),
                        Money::dollars(1000)};
    EXPECT_EQ(*decode_rules(encode_rules(unusual)), unusual);
    EXPECT_EQ(*decode_rules(encode_rules({})), Rules{});
    EXPECT_EQ(*decode_rules({{"hit-soft-17", "yes"}}), Rules{.hit_soft_17 = true});
    EXPECT_EQ(describe(unusual),
              "2 decks, dealer hits soft 17, pays 1:1, double on 10-11, split to 3 hands, "
              "resplit aces, hit split aces, no double after split, late surrender, "
              "no hole card, 60% dealt, bets from $7.50, bets up to $1,000");
}

TEST(TableRules, AreRefusedBeyondTheirLimits) {
    EXPECT_EQ(decode_rules({{"decks", "9"}}).error().message,
              "The rule decks takes a whole number from 1 to 8, not \"9\".");
    EXPECT_FALSE(decode_rules({{"decks", "0"}}));
    EXPECT_FALSE(decode_rules({{"hands", "1"}}));
    EXPECT_FALSE(decode_rules({{"side-bets", "no"}}));
    for (const auto& [name, value] : encode_rules({})) {
        Fields damaged = encode_rules({});
        damaged[name] = "-99";
        EXPECT_FALSE(decode_rules(damaged)) << name;
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
