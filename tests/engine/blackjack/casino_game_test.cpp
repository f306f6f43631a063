#include <gtest/gtest.h>

#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

std::string net(const CasinoGame& game) {
    return game.in_round() ? "unsettled" : to_signed_string(game.chips() - game.options().pool);
}

TEST(CasinoPays, WinsLossesAndPushes) {
    EXPECT_EQ(verdict(casino("K 9 Q 10", "B1000 S")), "You won $10!");
    EXPECT_EQ(verdict(casino("K 9 8 10", "B1000 S")), "You lost $10.");
    EXPECT_EQ(verdict(casino("K 9 9 10", "B1000 S")), "Push.");
    EXPECT_EQ(net(casino("K 6 2 10 Q", "B1000 S")), "+$10");
}

TEST(CasinoPays, BlackjackWithFractionsOfACentToTheHouse) {
    EXPECT_EQ(net(casino("A 9 K 7", "B500")), "+$7.50");
    EXPECT_EQ(net(casino("A 9 K 7", "B500", {.pays = six_to_five})), "+$6");
    EXPECT_EQ(net(casino("A 9 K 7", "B101")), "+$1.51");
    EXPECT_EQ(net(casino("A 9 K 7", "B104", {.pays = six_to_five})), "+$1.24");
    EXPECT_EQ(net(casino("A 9 K 7", "B100000000000", {}, largest_amount)), "+$1,500,000,000");
}

TEST(CasinoPays, BlackjackAgainstBlackjackPushes) {
    EXPECT_EQ(net(casino("A K K A", "B1000")), "$0");
    EXPECT_EQ(net(casino("A A K K", "B1000 N")), "$0");
}

TEST(CasinoPays, DealerPeeksBeforeThePlayerCanAddToTheBet) {
    EXPECT_EQ(net(casino("5 K 6 A", "B1000")), "-$10");
    EXPECT_EQ(net(casino("8 A 8 K", "B1000 N")), "-$10");
}

TEST(CasinoPays, InsuranceTwoToOne) {
    EXPECT_EQ(net(casino("9 A 9 K", "B1000 Y")), "$0");
    EXPECT_EQ(net(casino("10 A 10 8", "B1000 Y S")), "+$5");
    EXPECT_EQ(net(casino("10 A 8 8", "B1000 Y S")), "-$15");
    // Insuring a blackjack is even money either way.
    EXPECT_EQ(net(casino("A A K K", "B1000 Y")), "+$10");
    EXPECT_EQ(net(casino("A A K 5", "B1000 Y")), "+$10");
    EXPECT_EQ(refusal(casino("9 K 9 5", "B1000"), "Y"), "Insurance is not on offer.");
    EXPECT_EQ(refusal(casino("9 A 9 5", "B1000"), "H"), "Take or decline insurance first.");
}

TEST(CasinoPays, DoubleTakesOneCardForTwiceTheBet) {
    EXPECT_EQ(net(casino("5 9 6 10 K", "B1000 D")), "+$20");
    EXPECT_EQ(net(casino("5 9 6 10 2", "B1000 D")), "-$20");
    EXPECT_EQ(refusal(casino("2 9 3 10 4", "B1000 H"), "D"), "Only two cards can be doubled.");
}

TEST(CasinoPays, SurrenderReturnsHalf) {
    const Rules rules{.surrender = true};
    EXPECT_EQ(net(casino("10 K 6 9", "B1000 R", rules)), "-$5");
    EXPECT_EQ(net(casino("10 K 6 9", "B101 R", rules)), "-$0.51");
    EXPECT_EQ(refusal(casino("10 K 6 9", "B1000"), "R"), "This table has no surrender.");
    EXPECT_FALSE(casino("10 K 2 9 4", "B1000 H", rules).allows(Action::surrender));
    EXPECT_FALSE(casino("8 K 8 9 8", "B1000 P", rules).allows(Action::surrender));
}

TEST(CasinoDealer, FollowsTheRuleForSoftSeventeen) {
    EXPECT_EQ(casino("10 6 9 A 4", "B1000 S").dealer(), hand("6 A"));
    EXPECT_EQ(casino("10 6 9 A 4", "B1000 S", {.hit_soft_17 = true}).dealer(), hand("6 A 4"));
    EXPECT_EQ(casino("10 7 9 K 4", "B1000 S", {.hit_soft_17 = true}).dealer(), hand("7 K"));
}

TEST(CasinoDealer, DrawsOnlyIfAHandDependsOnIt) {
    EXPECT_EQ(casino("10 6 9 2 K", "B1000 H").dealer(), hand("6 2"));
    EXPECT_EQ(casino("A 6 K 2", "B1000").dealer(), hand("6 2"));
    EXPECT_EQ(casino("10 6 9 2", "B1000 R", {.surrender = true}).dealer(), hand("6 2"));
}

TEST(CasinoSplits, TwentyOneIsNotABlackjack) {
    EXPECT_EQ(net(casino("A 9 A 10 K Q", "B1000 P")), "+$20");
    EXPECT_EQ(net(casino("K 9 Q 10 A A", "B1000 P")), "+$20");
    EXPECT_EQ(net(casino("A 7 A 7 K Q 7", "B1000 P")), "$0");
}

TEST(CasinoSplits, HandsSettleOneByOne) {
    EXPECT_EQ(net(casino("9 9 9 10 7 K Q", "B1000 P H S")), "-$10");
    EXPECT_EQ(net(casino("9 9 9 10 Q 7 K", "B1000 P S H")), "-$10");
    // A hand that busts stays lost when the dealer busts too.
    EXPECT_EQ(net(casino("9 6 9 10 7 K Q J", "B1000 P H S")), "$0");
}

TEST(CasinoSplits, NeedExactlyTwoCardsOfEqualValue) {
    EXPECT_EQ(refusal(casino("6 9 6 10 A", "B1000 H"), "P"),
              "Only two cards of equal value split.");
    EXPECT_FALSE(casino("6 9 7 10", "B1000").allows(Action::split));
    EXPECT_TRUE(casino("K 9 10 10", "B1000").allows(Action::split));
}

TEST(CasinoSplits, StopAtTheLimit) {
    for (int limit = fewest_hands; limit <= most_hands; ++limit) {
        CasinoGame game = casino("8 9 8 10 8 8 8 8", "B1000", {.hands = limit});
        while (game.allows(Action::split)) {
            play(game, "P");
        }
        EXPECT_EQ(std::ssize(game.hands()), limit);
        EXPECT_EQ(refusal(game, "P"), "This table allows no more hands.");
    }
}

TEST(CasinoSplits, AResplitKeepsTheOtherHandsInOrder) {
    const CasinoGame game = casino("8s 9 8h 10 8d 2c 3c 4c", "B1000 P P S S S");
    ASSERT_EQ(game.hands().size(), 3);
    EXPECT_EQ(game.hands()[0].hand, hand("8s 2c"));
    EXPECT_EQ(game.hands()[1].hand, hand("8d 3c"));
    EXPECT_EQ(game.hands()[2].hand, hand("8h 4c"));
}

TEST(CasinoSplits, AcesGetOneCardEach) {
    EXPECT_EQ(net(casino("A 9 A 10 A 2", "B1000 P")), "-$20");
    CasinoGame game = casino("A 9 A 10 A K Q J", "B1000 P", {.resplit_aces = true});
    EXPECT_EQ(legal_actions(game), (std::vector{Action::stand, Action::split}));
    EXPECT_EQ(net(play(game, "P")), "+$30");
}

TEST(CasinoSplits, DoublingAfterwardsIsARule) {
    EXPECT_EQ(net(casino("8 9 8 10 3 K 2", "B1000 P D S")), "+$10");
    EXPECT_EQ(refusal(casino("8 9 8 10 3", "B1000 P", {.double_after_split = false}), "D"),
              "No doubling after a split here.");
}

TEST(CasinoChips, WhatCannotBePaidForIsNotOffered) {
    const CasinoGame all_in = casino("8 A 8 9", "B10000");
    EXPECT_EQ(all_in.phase(), CasinoGame::Phase::playing);
    EXPECT_EQ(legal_actions(all_in), (std::vector{Action::hit, Action::stand}));
    EXPECT_EQ(refusal(all_in, "D"), "You have too few chips to double.");
    EXPECT_EQ(refusal(all_in, "P"), "You have too few chips to split.");
    EXPECT_EQ(refusal(all_in, "Y"), "Insurance is not on offer.");
    EXPECT_TRUE(casino("8 9 8 9", "B5000").allows(Action::split));
    EXPECT_FALSE(casino("8 9 8 9", "B5001").allows(Action::split));
    EXPECT_FALSE(casino("8 A 8 9", "B5000 Y").allows(Action::double_down));
}

TEST(CasinoChips, LosingAllLeavesExactlyNothing) {
    for (const CasinoGame& game : {casino("8 10 8 10", "B10000 S"), casino("8 K 3 K 2", "B5000 D"),
                                   casino("8 K 8 K 9 9", "B5000 P S S")}) {
        EXPECT_EQ(game.chips(), Money{});
        EXPECT_TRUE(game.finished());
        EXPECT_EQ(game.headline(), "Broke after 1 round");
    }
}

TEST(CasinoChips, BadBetsAreRefused) {
    EXPECT_EQ(refusal(casino("", ""), "B10001"), "You cannot bet $100.01. You have $100.");
    EXPECT_NE(refusal(casino("", ""), "B0"), "");
    EXPECT_NE(refusal(casino("", ""), "B-500"), "");
}

TEST(CasinoChips, CashingOutCannotDodgeAHand) {
    EXPECT_EQ(refusal(casino("10 K 6 K", "B1000"), "C"), "Finish this hand before you cash out.");
    EXPECT_EQ(refusal(casino("10 A 6 K", "B1000"), "C"), "Finish this hand before you cash out.");
    EXPECT_EQ(casino("10 K 6 K", "B1000 S C").headline(), "Cashed out $90 after 1 round");
}

TEST(CasinoRules, LimitDoublingToHardTotals) {
    const Rules nine{.doubling = Doubling::nine_to_eleven};
    const Rules ten{.doubling = Doubling::ten_or_eleven};
    EXPECT_TRUE(casino("4 6 5 9", "B1000", nine).allows(Action::double_down));
    EXPECT_FALSE(casino("A 6 8 9", "B1000", nine).allows(Action::double_down));
    EXPECT_EQ(refusal(casino("4 6 5 9", "B1000", ten), "D"),
              "Only hard 10 or 11 can be doubled here.");
}

TEST(CasinoRules, WithNoHoleCardABlackjackTakesDoublesAndSplits) {
    const Rules rules{.hole_card = false};
    EXPECT_EQ(casino("5 K 6", "B1000", rules).seen().size(), 3);
    EXPECT_EQ(net(casino("5 K 6 K A", "B1000 D", rules)), "-$20");
    EXPECT_EQ(net(casino("8 A 8 K K Q", "B1000 Y P S S", rules)), "-$10");
    EXPECT_EQ(net(casino("A K K A", "B1000", rules)), "$0");
    EXPECT_EQ(net(casino("A K K 9", "B1000", rules)), "+$15");
}

TEST(CasinoRules, SplitAcesMayBeHitAndABlackjackMayPayEvenMoney) {
    EXPECT_EQ(net(casino("A 9 A 10 2 8 5 4", "B1000 P H D", {.hit_split_aces = true})), "+$30");
    EXPECT_EQ(net(casino("A 9 K 7", "B500", {.pays = even_money})), "+$5");
}

TEST(CasinoRules, LimitsBoundTheOpeningBetAndEndTheSitting) {
    const Rules rules{.min_bet = Money::dollars(25), .max_bet = Money::dollars(40)};
    EXPECT_EQ(refusal(casino("", "", rules), "B2400"), "The least bet at this table is $25.");
    EXPECT_EQ(refusal(casino("", "", rules), "B4001"), "The most you can bet here is $40.");
    EXPECT_TRUE(casino("5 9 6 10 2", "B4000 D", rules).below_minimum());
}

TEST(CasinoRules, AGameSavedWithoutTheNewerRulesHasTheirDefaults) {
    const Fields first_release{
        {"table", "casino"}, {"pool", "10000"}, {"decks", "2"}, {"hit-soft-17", "yes"}};
    EXPECT_EQ(CasinoGame::decode_options(first_release)->rules,
              (Rules{.decks = 2, .hit_soft_17 = true}));
}

TEST(CasinoLedger, StakedHasDoublesSplitsAndInsurance) {
    const CasinoGame game = casino("8 A 8 9 3 K 2", "B1000 Y P D S");
    EXPECT_EQ(to_string(read_report(game.summary().sums).staked), "$35");
}

TEST(CasinoPays, ARoundThatWinsAndLosesIsEvenOverall) {
    EXPECT_EQ(verdict(casino("9 6 9 10 7 K Q J", "B1000 P H S")), "Even overall.");
    EXPECT_EQ(verdict(casino("9 A 9 K", "B1000 Y")), "Even overall.");
    EXPECT_EQ(verdict(casino("9 9 9 10 K Q", "B1000 P S S")), "Push.");
}

TEST(CasinoShoe, ARoundThatBeginsWithFourCardsStillFinishes) {
    CasinoGame game({.rules = {.decks = 1, .penetration = 100}}, Seed{1});
    // Twelve rounds of four cards leave the twos, with which both sides have to draw.
    game.stack(
        cards("A 3 K 3 A 3 K 3 A 4 K 4 A 4 K 4 "
              "5 Q 5 Q 5 Q 5 Q 6 J 6 J 6 J 6 J 7 10 7 10 7 10 7 10 8 9 8 9 8 9 8 9"));
    play(game, "B100 B100 B100 B100 B100 S B100 S B100 S B100 S B100 S B100 S B100 S B100 S");
    ASSERT_EQ(game.cards_left(), 4);
    play(game, "B100 H");
    EXPECT_EQ(game.events().latest().front().kind, Event::Kind::ran_out);
    EXPECT_EQ(game.seen().size(), 4);
    play(game, "S");
    EXPECT_EQ(game.ledger().rounds(), 13);
    EXPECT_GE(game.dealer().total().best(), 17);
}

TEST(CasinoShoe, TheHoleCardIsNotSeenUntilItIsTurned) {
    CasinoGame game = casino("8s 9s 8h Kd 2c 3c", "B1000 P");
    EXPECT_EQ(game.seen(), cards("8s 9s 8h 2c"));
    EXPECT_EQ(game.dealer(), hand("9s"));
    EXPECT_EQ(play(game, "S S").seen(), cards("8s 9s 8h Kd 2c 3c"));
}

TEST(CasinoLedger, SeparatesLuckFromSkill) {
    const CasinoGame game = casino("10 K 6 9 5 8 A 8 5 2 10 K 6 9",
                                   "B1000~-5000 H~H0 B2000~10000 Y~40000 S~P300000 "
                                   "B1000~-5000 S~H6000");
    const Tallies sums = game.summary().sums;
    EXPECT_EQ(lookup(sums, "erred/pair/8/1/stand/split"), 1);
    EXPECT_EQ(lookup(sums, "cost/hard/16/10/stand/hit"), 6);
    const Report report = read_report(sums);
    EXPECT_EQ(report.decisions, 4);
    EXPECT_EQ(report.best_plays(), 1);
    EXPECT_EQ(to_string(report.won), "-$30");
    EXPECT_EQ(to_string(report.expected), "$0.10");
    EXPECT_EQ(to_string(report.insured.cost), "$0.80");
    EXPECT_EQ(to_string(report.mistakes.cost), "$6.86");
    EXPECT_EQ(to_string(report.luck()), "-$23.24");
    ASSERT_EQ(report.ungraded_habits.size(), 2);
    EXPECT_EQ(to_string(report.ungraded_habits[0].situation), "8,8 v A");
    EXPECT_EQ(report.ungraded_habits[1], (Habit{{Situation::Shape::hard, 16, 10},
                                                Action::stand,
                                                Action::hit,
                                                {1, Money::from_cents(6)}}));
}

TEST(CasinoLedger, StaysSmallHoweverManyMistakesAreMade) {
    Ledger ledger;
    CasinoMove move = CasinoMove::act(Action::stand);
    for (int cell = 0; cell < 150; ++cell) {
        move.note = {.cost = 1000 * (cell + 1)};
        move.grade = {.verdict = Grade::Verdict::wrong, .amount = move.note->cost};
        ledger.add_move(move, {Situation::Shape::hard, 5 + cell / 10, 1 + cell % 10}, default_bet);
    }
    const Report report = read_report(ledger.sums());
    EXPECT_EQ(report.habits.size(), 32);
    EXPECT_EQ(to_string(report.habits.front().situation), "hard 19 v 10");
    EXPECT_EQ(report.mistakes, (Mistakes{150, Money::from_cents(150 * 151 / 2)}));
}

TEST(CasinoLedger, PassesOverHabitsThatCannotBe) {
    const Tallies sums{{"erred/pair/99/1/stand/split", 1},
                       {"erred/odd/8/1/hit/stand", 1},
                       {"erred/hard/16/0/hit/stand", 1},
                       {"erred/hard/16", 1}};
    EXPECT_TRUE(read_report(sums).ungraded_habits.empty());
}

TEST(CasinoMoves, OnlyTheirOwnWordsDecode) {
    for (const char* const word : {"B1000~-4029", "B1", "Y~7", "N", "H~S5120", "R", "C",
                                   "H~S5120~hi-lo,missed,S,5120,-1!"}) {
        EXPECT_EQ(to_word(*parse_casino_move(word)), word);
    }
    for (const char* const word : {"", "~", "B", "B1.5", "H~", "H~5", "H~S", "Y~S1", "C~0", "X",
                                   "H~S5~chart,right", "H~S5~odd,right,H,0,0"}) {
        EXPECT_FALSE(parse_casino_move(word)) << word;
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
