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
    for (const char* const bad : {"1", "11", "0", "X", "8,,Z", "AK"}) {
        EXPECT_FALSE(parse_ranks(bad)) << bad;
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
    Shoe shoe(2, Cut::last_card, Seed{5});
    std::array<int, cards_in_deck> times{};
    while (shoe.left() > 0) {
        ++times[number_of(shoe.draw())];
    }
    EXPECT_EQ(std::ranges::count(times, 2), cards_in_deck);
}

TEST(Shoes, PutEveryCardInEveryPlaceEquallyOften) {
    constexpr int expected = 100;
    Shoe shoe(1, Cut::every_round, Seed{9});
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
    Shoe shoe(6, Cut::three_quarters, Seed{1});
    std::string dealt;
    for (int i = 0; i < 4; ++i) {
        dealt += name_of(shoe.draw()) + ". ";
    }
    EXPECT_EQ(dealt, "eight of hearts. queen of hearts. five of clubs. jack of diamonds. ");
}

TEST(Shoes, AreShuffledOnceThreeQuartersAreDealt) {
    Shoe shoe(1, Cut::three_quarters, Seed{1});
    for (int i = 0; i < 38; ++i) {
        shoe.draw();
    }
    EXPECT_FALSE(shoe.end_round());
    shoe.draw();
    EXPECT_TRUE(shoe.end_round());
    EXPECT_EQ(shoe.left(), 52);
}

TEST(Shoes, TakeBackOnlyTheDiscardsWhenTheyRunOut) {
    Shoe shoe(1, Cut::last_card, Seed{3});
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
    const Rules unusual{2, true, six_to_five, 3, true, false, true};
    EXPECT_EQ(*decode_rules(encode_rules(unusual)), unusual);
    EXPECT_EQ(*decode_rules(encode_rules({})), Rules{});
    EXPECT_EQ(*decode_rules({{"hit-soft-17", "yes"}}), Rules{.hit_soft_17 = true});
    EXPECT_EQ(describe(unusual),
              "2 decks, dealer hits soft 17, pays 6:5, split to 3 hands, resplit aces, "
              "no double after split, late surrender");
}

TEST(TableRules, AreRefusedBeyondTheirLimits) {
    EXPECT_EQ(decode_rules({{"decks", "9"}}).error().message,
              "The rule decks takes a whole number from 1 to 8, not \"9\".");
    EXPECT_FALSE(decode_rules({{"decks", "0"}}));
    EXPECT_FALSE(decode_rules({{"hands", "1"}}));
    EXPECT_FALSE(decode_rules({{"side-bets", "no"}}));
    for (const auto& [name, value] : encode_rules({})) {
        Fields damaged = encode_rules({});
        damaged[name] = "99";
        EXPECT_FALSE(decode_rules(damaged)) << name;
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
