#include "engine/blackjack/hosted/shared_rounds.hpp"

#include <gtest/gtest.h>

#include "engine/blackjack/hosted/accuracy_board.hpp"
#include "engine/blackjack/review/review.hpp"
#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

constexpr Seat ada{0};
constexpr Seat bo{1};

/// So many players have bet $10 each on these cards.
SharedRounds dealt(int players, std::string_view stack, const Rules& rules = {}) {
    SharedRounds rounds(rules, Seed{1});
    rounds.stack(cards(stack));
    std::vector<Seat> seats;
    for (int index = 0; index < players; ++index) {
        rounds.buy_in(seats.emplace_back(Seat{index}));
        EXPECT_TRUE(rounds.play(seats.back(), CasinoMove::bet(Money::dollars(10))));
    }
    rounds.start(seats);
    return rounds;
}

/// Each move is made by whoever is to act.
void take_turns(SharedRounds& rounds, std::string_view moves) {
    for (const std::string_view word : split(moves, " ")) {
        ASSERT_TRUE(rounds.play(rounds.to_act().value(), *parse_casino_move(word))) << word;
    }
}

TEST(SharedBlackjack, CardsGoRoundTheTableAndSeatsActInTurn) {
    SharedRounds rounds = dealt(2, "10 5 9 8 6 8 K");
    EXPECT_EQ(rounds.view(ada).hand().total().best(), 18);
    EXPECT_EQ(rounds.view(bo).hand().total().best(), 11);
    EXPECT_EQ(rounds.play(bo, CasinoMove::act(Action::hit)).error().message,
              "It is not your turn.");
    rounds.buy_in(Seat{2});
    EXPECT_FALSE(rounds.play(Seat{2}, CasinoMove::bet(Money::dollars(10))));
    take_turns(rounds, "S D");
    EXPECT_EQ(rounds.rounds_settled(), 1);
    EXPECT_EQ(rounds.player(ada).chips(), Money::dollars(1010));
    EXPECT_EQ(rounds.player(bo).chips(), Money::dollars(1020));
}

TEST(SharedBlackjack, EverybodyAnswersToInsuranceBeforeThePeek) {
    SharedRounds rounds = dealt(2, "10 10 A 9 9 K");
    take_turns(rounds, "Y");
    EXPECT_EQ(rounds.to_act(), bo);
    EXPECT_EQ(rounds.dealer().face_up().size(), 1);
    rounds.time_out();
    EXPECT_EQ(rounds.player(ada).chips(), Money::dollars(1000));
    EXPECT_EQ(rounds.player(bo).chips(), Money::dollars(990));
}

TEST(SharedBlackjack, RunningOutOfTimeStandsOnEveryHand) {
    SharedRounds rounds = dealt(2, "8 10 9 8 9 8 2 3");
    take_turns(rounds, "P");
    rounds.time_out();
    EXPECT_EQ(rounds.to_act(), bo);
    EXPECT_EQ(rounds.view(ada).hands()[1].hand.total().best(), 11);
}

TEST(SharedBlackjack, TheCoachCountsEverybodysCardsButNotTheHoleCard) {
    SharedRounds rounds = dealt(2, "2 3 9 4 5 K 6");
    take_turns(rounds, "H");
    for (const Seat seat : {ada, bo, Seat{9}}) {
        EXPECT_EQ(rounds.view(seat).seen(), cards("2 3 9 4 5 6"));
        EXPECT_EQ(CountingSystem().count(unseen_cards(rounds.view(seat))).running(), 5);
    }
}

TEST(SharedBlackjack, WhenEveryCardIsOnTheTableAnotherDeckServesForThatRound) {
    const Rules rules{.decks = 1};
    SharedRounds rounds = dealt(5, "2 3 4 5 6 7 2 3 4 5 6 7", rules);
    const Judge judge(Chart::compute(rules).value());
    // Everybody splits to four hands, and hits each until it can take no more.
    while (rounds.to_act()) {
        const SeatView view = rounds.view(*rounds.to_act());
        const Action action = view.allows(Action::split) ? Action::split : Action::hit;
        if (action == Action::split) {
            const Rank rank = view.hand()[0].rank;
            rounds.stack(std::vector<Card>{{rank, Suit::diamonds}, {rank, Suit::clubs}});
        }
        const CasinoMove move = judge.graded(view, CasinoMove::act(action), {});
        ASSERT_TRUE(rounds.play(*rounds.to_act(), move));
    }
    EXPECT_EQ(std::ranges::count(rounds.events(), Event::Kind::new_deck,
                                 [](const TableEvent& each) { return each.event.kind; }),
              1);
    EXPECT_EQ(rounds.dealer().cards_left(), cards_in_deck);
}

TEST(SharedBlackjack, ATableMustTakeABetFromItsBuyIn) {
    EXPECT_FALSE(SharedRounds::decode_options(encode_rules({.min_bet = Money::dollars(1001)})));
}

TEST(AccuracyBoard, CountsOnlyGradedDecisionsThatWereMadeWithoutTheAnswer) {
    SharedRounds rounds = dealt(1, "2 9 2 8 2 2 2");
    take_turns(rounds, "H~H0~chart,right,H,0,0 H~H0~chart,right,H,0,0! H S~H9~chart,wrong,H,9,0");
    EXPECT_EQ(ranked_score(rounds.summary(ada).sums), (Score{2, 1}));
}

TEST(AccuracyBoard, RanksAccuracyOverEnoughDecisionsAndThenExperience) {
    const auto rank = [](int right, int judged) {
        return accuracy_rank({{"right/unassisted", right}, {"judged/unassisted", judged}});
    };
    EXPECT_FALSE(rank(49, 49));
    EXPECT_GT(rank(49, 50), rank(970, 1000));
    EXPECT_GT(rank(98, 100), rank(49, 50));
    EXPECT_EQ(describe_accuracy_rank(rank(1205, 1250).value()), "96.4% of 1,250");
}

}  // namespace
}  // namespace arcade::blackjack::test
