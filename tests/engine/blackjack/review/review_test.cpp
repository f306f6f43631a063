#include "engine/blackjack/review/review.hpp"

#include <gtest/gtest.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

std::string criticism_of(const CasinoGame& game, std::string_view word) {
    return criticism(annotate(*parse_casino_move(word), assess(game)), game.bet());
}

TEST(Review, NeverDependsOnTheHoleCardOrTheCardsToCome) {
    EXPECT_EQ(decision_of(casino("10 K 6 2 5 5", "B1000")),
              decision_of(casino("10 K 6 Q K K", "B1000")));
    EXPECT_EQ(assess(casino("10 A 6 K", "B1000")).insurance,
              assess(casino("10 A 6 2", "B1000")).insurance);
}

TEST(Review, RemembersEarlierRounds) {
    const Decision decision = decision_of(casino("A 5 K 5 8 6 8 9 2", "B1000 B1000 P"));
    EXPECT_EQ(decision.discards, Composition(cards("A 5 K 5")));
    EXPECT_EQ(decision.unseen, Composition::of_decks(6) - Composition(cards("A 5 K 5 8 6 8 2")));
    EXPECT_EQ(decision.hands, 2);
}

TEST(Review, SaysWhatAMistakeCost) {
    const CasinoGame game = casino("10 K 6 9", "B1000");
    EXPECT_EQ(criticism_of(game, "H"), "");
    EXPECT_EQ(criticism_of(game, "S"), "Hit was best: standing cost $0.06.");
    EXPECT_EQ(criticism_of(casino("10 K 6 9", "B10"), "S"),
              "Hit was best: standing cost under a cent.");
    EXPECT_FALSE(annotate(CasinoMove::act(Action::split), assess(game)).note);
}

TEST(Review, JudgesInsuranceByTheTensLeft) {
    // 96 of 309 unseen cards are tens: $5 of insurance loses 5 x 21 / 309 dollars.
    const CasinoGame game = casino("9 A 9 5", "B1000");
    EXPECT_EQ(criticism_of(game, "Y"), "Insurance was a bad bet: it cost $0.34.");
    EXPECT_EQ(criticism_of(game, "N"), "");
    const CasinoGame rich = casino("9 9 9 8 7 A 7 5", "B1000 S B1000", {.decks = 1});
    EXPECT_EQ(criticism_of(rich, "N"), "Insurance was a good bet: declining cost $0.33.");
}

TEST(Review, NotesTheRoundsExpectationOnABet) {
    const CasinoMove move =
        Judge(Chart::compute({}).value()).graded(casino("", ""), CasinoMove::bet(default_bet), {});
    EXPECT_NEAR(move.note.value().expectation, -4029, 20);
}

TEST(Review, EstimatesAShoeThatHasBeenDealtFrom) {
    for (const auto& [decks, within] : {std::pair{6, 0.0005}, {4, 0.001}, {1, 0.005}}) {
        const Rules rules{.decks = decks, .surrender = decks == 1, .hole_card = decks != 4};
        const EdgeEstimator estimate(
            rules, round_expectation(rules, Composition::of_decks(decks)).value());
        Shoe shoe(decks, 75, Seed{3});
        for (int dealt = 1; dealt <= shoe.cut(); ++dealt) {
            shoe.draw();
            const Composition left = Composition::of_decks(decks) - Composition(shoe.dealt());
            if (dealt % (13 * decks) == 0) {
                EXPECT_NEAR(estimate(left), round_expectation(rules, left).value(), within);
            }
        }
    }
}

TEST(Review, ValuesExactlyTheActionsThatTheTableAllows) {
    Random random(Seed{4});
    int decisions = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Rules rules{1,
                          random.chance(50),
                          three_to_two,
                          2 + random.below(3),
                          seed % 2 == 0,
                          random.chance(50),
                          random.chance(50)};
        CasinoGame game({Money::dollars(10 + 5 * random.below(9)), rules}, Seed{seed});
        game.stack(cards(seed % 4 < 2 ? "A 9 A 9 A A" : "8 9 8 9 8 8"));
        play(game, "B1000");
        for (; game.in_round(); ++decisions) {
            const ActionValues values = assess(game).advice.value().values;
            for (const Action action : all_actions) {
                EXPECT_EQ(values.has(action), game.allows(action)) << name_of(action) << seed;
            }
            ASSERT_TRUE(game.play(CasinoMove::act(values.best())));
        }
    }
    EXPECT_GT(decisions, 80);
}

/// The coach's legal actions are the table's. Returns one of them.
Action checked_choice(const CasinoGame& game, Random& random) {
    const Result<Advice> advice = advise(decision_of(game));
    for (const Action action : all_actions) {
        EXPECT_EQ(advice->values.has(action), game.allows(action)) << name_of(action);
    }
    EXPECT_LE(std::abs(advice->values.best_value()), 8);
    if (game.allows(Action::split)) {
        return Action::split;
    }
    return random.pick(legal_actions(game));
}

TEST(Review, TheCoachAndTheTableAgreeDownToTheLastCard) {
    Random random(Seed{3});
    for (int sitting = 0; sitting < 60; ++sitting) {
        Rules rules = any_rules(random);
        rules.decks = 1;
        rules.penetration = 100;
        CasinoGame game({default_pool, rules}, Seed{random.next()});
        for (int move = 0; move < 100 && !game.finished(); ++move) {
            CasinoMove next = CasinoMove::bet(std::min(game.chips(), default_bet));
            if (game.phase() == CasinoGame::Phase::insurance) {
                next = CasinoMove::insurance(false);
            } else if (game.phase() == CasinoGame::Phase::playing) {
                next = CasinoMove::act(checked_choice(game, random));
            }
            ASSERT_TRUE(game.play(next));
        }
    }
}

}  // namespace
}  // namespace arcade::blackjack::test
