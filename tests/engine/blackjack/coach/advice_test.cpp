#include <gtest/gtest.h>

#include "engine/blackjack/coach/chart.hpp"
#include "engine/blackjack/coach/dealer.hpp"
#include "engine/blackjack/coach/round.hpp"
#include "tests/engine/blackjack/coach/decisions.hpp"

namespace arcade::blackjack {
namespace {

std::string offered(const Decision& decision) {
    std::string letters;
    const ActionValues values = advise(decision)->values;
    for (const Action action : all_actions) {
        letters += values.has(action) ? std::string(1, letter_of(action)) : "";
    }
    return letters;
}

Decision one_of(int hands, Decision decision) {
    decision.hands = hands;
    return decision;
}

TEST(Advice, ValuesOnlyTheLegalActions) {
    const Rules rules{.surrender = true};
    EXPECT_EQ(offered(dealt("8,8", "T", rules)), "HSDPR");
    EXPECT_EQ(offered(dealt("K,Q", "T")), "HSDP");
    EXPECT_EQ(offered(dealt("6,6,A", "T", rules)), "HS");
    EXPECT_EQ(offered(dealt("A,5,5", "T", rules)), "S");
    EXPECT_EQ(offered(dealt("A,K", "T", rules)), "S");
}

TEST(Advice, KnowsWhatASplitHandMayDo) {
    EXPECT_EQ(offered(one_of(2, dealt("8,8", "6", {.surrender = true}))), "HSDP");
    EXPECT_EQ(offered(one_of(4, dealt("8,8", "6"))), "HSD");
    EXPECT_EQ(offered(one_of(2, dealt("8,3", "6", {.double_after_split = false}))), "HS");
    EXPECT_EQ(offered(one_of(2, dealt("A,5", "6"))), "S");
    EXPECT_EQ(offered(one_of(2, dealt("5,A", "6"))), "HSD");
    EXPECT_EQ(offered(one_of(2, dealt("A,A", "6"))), "S");
    EXPECT_EQ(offered(one_of(2, dealt("A,A", "6", {.resplit_aces = true}))), "SP");
}

TEST(Advice, A21AfterASplitIsNoBlackjack) {
    EXPECT_EQ(advise(near_the_end("A,K", "7", "T,T"))->values[Action::stand], 1.5);
    EXPECT_EQ(advise(one_of(2, near_the_end("A,K", "7", "T,T")))->values[Action::stand], 1);
    EXPECT_EQ(advise(dealt("A,K", "A", {.pays = six_to_five}))->values[Action::stand], 1.2);
}

TEST(Advice, AResplitHasTheHandsThatRemain) {
    EXPECT_EQ(advise(one_of(3, dealt("8,8", "6")))->values[Action::split],
              advise(dealt("8,8", "6", {.hands = 2}))->values[Action::split]);
}

TEST(Advice, CountsOnlyOnBetsThatThePlayerCanPay) {
    Decision decision = dealt("8,8", "6");
    decision.spare_bets = 0;
    EXPECT_EQ(offered(decision), "HS");
    decision.spare_bets = 1;
    EXPECT_EQ(advise(decision)->values[Action::split],
              advise(dealt("8,8", "6", {.hands = 2, .double_after_split = false}))
                  ->values[Action::split]);
}

TEST(Advice, ThePeekChangesTheNextCard) {
    // The hole card is no ten, so it is the five, and the ten comes next.
    const Advice advice = *advise(near_the_end("T,6", "A", "5,T", "2,2,2"));
    EXPECT_EQ(advice.player_busts, 1);
    EXPECT_EQ(advice.values[Action::hit], -1);
}

TEST(Advice, OfEqualActionsTheQuietestIsBestAndNoneIsAMistake) {
    const Advice advice = *advise(near_the_end("T,6", "T", "T,T,T,T"));
    EXPECT_EQ(advice.best(), Action::stand);
    EXPECT_EQ(advice.values.cost_of(Action::hit), 0);
    EXPECT_EQ(advice.values.cost_of(Action::double_down), 1);
}

TEST(Advice, RefusesWhatCannotHappen) {
    EXPECT_FALSE(advise(dealt("T", "5")));
    EXPECT_FALSE(advise(dealt("T,T,2", "5")));
    EXPECT_FALSE(advise(near_the_end("T,6", "5", "")));
    EXPECT_FALSE(advise(near_the_end("T,6", "A", "T,K")));
}

TEST(Advice, InsuranceBreaksEvenAtOneTenInThree) {
    EXPECT_EQ(value_of_insurance(cards_named("T,2,3")), 0);
    EXPECT_EQ(value_of_insurance(cards_named("T,2")), 0.5);
    EXPECT_DOUBLE_EQ(value_of_insurance(dealt("9,7", "A", {.decks = 1}).unseen), -1.0 / 49);
}

TEST(Counting, AShoeHoldsOnlySoManyOfARank) {
    const auto refusal = [](std::string_view seen) {
        const auto shoe = shoe_without(1, *parse_ranks(seen));
        return shoe ? "" : shoe.error().message;
    };
    EXPECT_EQ(refusal("6,6,6,6,6"), "5 sixes were given, but a shoe of 1 deck holds only 4.");
    EXPECT_EQ(refusal("K,K,K,K,K"), "5 kings were given, but a shoe of 1 deck holds only 4.");
    EXPECT_EQ(refusal("T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T"), "");
    EXPECT_EQ(refusal("T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,J"),
              "17 tens and pictures were given, but a shoe of 1 deck holds only 16.");
}

TEST(Round, DoesNotDependOnTheThreads) {
    const Rules rules{.decks = 1};
    const Composition shoe = Composition::of_decks(1) - cards_named("2,3,5,5,K");
    EXPECT_EQ(round_expectation(rules, shoe, {}, 3), round_expectation(rules, shoe));
}

/// More runs than any processor prices at once, of every length, from large shoes and tiny ones.
std::vector<HandRun> assorted_runs() {
    std::vector<HandRun> runs{{cards_named("A,2,3,4,5,T"), 20, 2}, {cards_named("6")}};
    for (const int decks : {3, most_decks}) {
        for (const int value : all_values) {
            runs.push_back({Composition::of_decks(decks).without(value), 11 + value, 11 - value});
            runs.push_back({Composition::of_decks(decks).without(value), 2 * value, 2});
        }
    }
    return runs;
}

TEST(Round, DoesNotDependOnTheProcessor) {
    const Dealer dealer({}, 2, Composition::of_decks(most_decks), {});
    for (const Vectors vectors : {Vectors::avx2, Vectors::avx512}) {
        EXPECT_EQ(shortfalls(dealer.endings(), assorted_runs(), vectors),
                  shortfalls(dealer.endings(), assorted_runs(), Vectors::basic));
    }
}

TEST(Round, AHandIsWorthTheSameWhateverIsPricedBesideIt) {
    const Dealer dealer({}, 3, Composition::of_decks(most_decks), {});
    std::vector<double> alone;
    for (const HandRun& run : assorted_runs()) {
        for (int hand = 0; hand < run.length; ++hand) {
            const HandRun one{run.shoe_at(hand), run.total + hand};
            alone.push_back(dealer.returns_of_standing({&one, 1}).front());
        }
    }
    EXPECT_EQ(dealer.returns_of_standing(assorted_runs()), alone);
}

TEST(Round, GivesNoAnswerOnceStopped) {
    const std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(round_expectation({}, Composition::of_decks(6), source.get_token(), 2));
    EXPECT_FALSE(Chart::compute({}, source.get_token()));
}

TEST(Advice, RefusesASplitAceThatHasDrawnTwice) {
    Decision decision = dealt("A,2,3", "6");
    decision.hands = 2;
    EXPECT_EQ(advise(decision).error().message, "A split ace gets only one more card.");
}

TEST(Round, AShoeOfTensAlwaysPushes) {
    EXPECT_EQ(round_expectation({}, cards_named("T,T,T,T,T,T,T,T,T,T")), 0);
}

TEST(Round, AShoeTooSmallToDealIsReshuffled) {
    const Rules rules{.decks = 1};
    EXPECT_EQ(round_expectation(rules, cards_named("2,3,4")),
              round_expectation(rules, Composition::of_decks(1)));
}

}  // namespace
}  // namespace arcade::blackjack
