#include <gtest/gtest.h>

#include "tests/engine/blackjack/stacked.hpp"
#include "tests/support/conformance.hpp"

namespace arcade::blackjack::test {
namespace {

TEST(HouseTable, DecliningTheRulesEndsIt) {
    const Summary summary = house("", "L").summary();
    EXPECT_TRUE(summary.finished);
    EXPECT_EQ(house("", "L").headline(), "Declined the rules");
}

TEST(HouseTable, ShowsOneDealerCardUntilTheEnd) {
    HouseGame game = house("10 5 9 4 3 K", "D S");
    EXPECT_EQ(game.dealer(), hand("5"));
    for (const Event& event : game.events().all()) {
        if (event.kind == Event::Kind::dealt_face_down) {
            EXPECT_EQ(event, Event{Event::Kind::dealt_face_down});
        }
    }
    EXPECT_EQ(last_chance(game), "The dealer took 2 cards. Last chance to draw.");
    EXPECT_EQ(play(game, "S").dealer(), hand("5 4 3 K"));
}

TEST(HouseTable, DealerHitsEverySeventeenAndStandsOnEighteen) {
    EXPECT_EQ(house("10 K 9 7 2", "D S S").dealer(), hand("K 7 2"));
    EXPECT_EQ(house("10 A 9 6 2", "D S S").dealer(), hand("A 6 2"));
    EXPECT_EQ(house("10 K 9 8", "D S S").dealer(), hand("K 8"));
    EXPECT_EQ(house("10 A 9 7", "D S S").dealer(), hand("A 7"));
    EXPECT_EQ(house("10 A 9 6 K 3", "D S S").dealer(), hand("A 6 K 3"));
}

TEST(HouseTable, DealerDoesNotAnswerTheSecondDraw) {
    const HouseGame game = house("10 K 5 8 4", "D S H S");
    EXPECT_EQ(game.player_total(), 19);
    EXPECT_EQ(game.dealer(), hand("K 8"));
    EXPECT_EQ(verdict(game.outcome()), "You win!");
}

TEST(HouseTable, PassingTwentyOneLosesAtOnce) {
    const HouseGame first = house("10 5 9 4 3", "D H");
    EXPECT_EQ(first.outcome(), Outcome::bust);
    EXPECT_EQ(first.dealer(), hand("5 4"));
    const HouseGame second = house("10 K 9 6 Q 3", "D S H");
    EXPECT_TRUE(second.dealer().total().bust());
    EXPECT_EQ(verdict(second.outcome()), "Dealer wins!");
}

TEST(HouseTable, AMoveIsObviousOnTwentyOneAndWhereAnAceCanCountOneWay) {
    EXPECT_EQ(house("A K K 8", "D").obvious_move(), HouseMove::stand());
    EXPECT_EQ(house("A K K 8", "D S").obvious_move(), HouseMove::stand());
    EXPECT_EQ(house("A K K 8", "D S S").obvious_move(), HouseMove::count_aces(1));
    EXPECT_EQ(house("A K 9 8 7", "D H S S").obvious_move(), HouseMove::count_aces(0));
    for (const char* const moves : {"", "D", "D S", "D S S", "D S S A1"}) {
        EXPECT_FALSE(house("A K 9 8", moves).obvious_move()) << moves;
    }
}

TEST(HouseTable, PlayerChoosesHowAcesCount) {
    const HouseGame game = house("A K A 8 A 6", "D H H S S");
    ASSERT_EQ(game.phase(), HouseGame::Phase::aces);
    EXPECT_EQ(game.best_aces(), 1);
    EXPECT_EQ(game.player_total(), 19);
    EXPECT_EQ(house("A K A 8 A 6", "D H H S S A0").player_total(), 9);
    EXPECT_EQ(house("A K A 8 A 6", "D H H S S A0").outcome(), Outcome::loss);
    EXPECT_EQ(house("A K A 8 A 6", "D H H S S A1").outcome(), Outcome::win);
    EXPECT_EQ(house("A K A 8 A 6", "D H H S S A2").outcome(), Outcome::bust);
    EXPECT_EQ(refusal(game, "A4"), "You hold 3 aces. Choose from 0 to 3.");
    EXPECT_EQ(refusal(game, "A-1"), "You hold 3 aces. Choose from 0 to 3.");
    EXPECT_EQ(refusal(game, "H"), "Choose how many aces count as 11.");
    EXPECT_EQ(house("A K A 8 10", "D H S S").best_aces(), 0);
}

TEST(HouseTable, TwoCardTwentyOneIsJustTwentyOne) {
    EXPECT_EQ(verdict(house("A 7 K 7 7", "D S S A1").outcome()), "Push.");
}

TEST(HouseTable, DealerAboveTwentyOneLoses) {
    EXPECT_EQ(house("2 K 3 7 Q", "D S S").outcome(), Outcome::win);
}

TEST(HouseTable, ShufflesForEachRoundAndKeepsATally) {
    const HouseGame game = house("Ks Qs Js 9s Ks Qs 9s Js Ks Qs Js 10s", "D S S D S S D S S");
    EXPECT_EQ(game.tally(), (Results{1, 1, 1}));
    EXPECT_EQ(game.headline(), "Won 1, lost 1, pushed 1");
}

TEST(HouseTable, LeavingCannotDodgeAHand) {
    for (const char* const moves : {"D", "D S", "D S S"}) {
        EXPECT_EQ(refusal(house("A K 5 Q", moves), "L"), "Finish this hand first.");
        EXPECT_EQ(refusal(house("A K 5 Q", moves), "D"), "Finish this hand first.");
    }
}

TEST(HouseTable, RefusesWhatItDidNotSave) {
    for (const char* const word : {"", "X", "A", "Ax", "H1", "B100"}) {
        EXPECT_FALSE(HouseGame::decode_move(word)) << word;
    }
    EXPECT_FALSE(HouseGame::decode_options(CasinoGame::encode(CasinoOptions{})));
    EXPECT_FALSE(CasinoGame::decode_options(HouseGame::encode(HouseOptions{})));
}

TEST(HouseTable, Conforms) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        arcade::test::expect_conformance<HouseGame>({}, Seed{seed}, [](auto&, Random& random) {
            const auto kind = static_cast<HouseMove::Kind>(random.below(random.chance(5) ? 5 : 4));
            return HouseMove{kind, kind == HouseMove::Kind::count_aces ? random.below(3) : 0};
        });
    }
}

TEST(HouseLastChance, StandingIsPointlessOnlyWhereACardCannotMakeThingsWorse) {
    EXPECT_TRUE(house("A K 5 9", "D S").standing_is_pointless());
    EXPECT_TRUE(house("K K 6 9", "D S").standing_is_pointless());
    // The dealer drew, and may be bust.
    EXPECT_FALSE(house("K K 6 5 4", "D S").standing_is_pointless());
    EXPECT_TRUE(house("A K 5 5 4", "D S").standing_is_pointless());
    EXPECT_FALSE(house("A K 7 9", "D S").standing_is_pointless());
}

}  // namespace
}  // namespace arcade::blackjack::test
