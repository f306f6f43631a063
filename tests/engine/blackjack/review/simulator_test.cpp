#include <cmath>

#include <gtest/gtest.h>

#include "engine/blackjack/review/review.hpp"
#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/fast_table.hpp"
#include "tests/engine/blackjack/stacked.hpp"

namespace arcade::blackjack::test {
namespace {

/// One round at the real table, played as the coach would have it. Returns what it gained.
Money coached_round(CasinoGame& game, const Judge& judge, Method method, const BetRamp& ramp) {
    CasinoMove move = CasinoMove::bet(ramp.at(hi_lo(unseen_cards(game)).true_count()));
    while (game.play(move) && game.in_round()) {
        move = judge.decision(game, method);
    }
    return game.winnings();
}

void expect_same_rounds(const Rules& rules, Method method, Seed seed, int rounds) {
    SCOPED_TRACE(describe(rules));
    // Odd cents, so that halves and blackjacks are rounded.
    const BetRamp ramp = *parse_ramp("10.01,10,20.03,40,80.07");
    const Judge judge(Chart::compute(rules).value());
    const PlayLookup plays(judge.chart(), method == Method::hi_lo);
    FastTable fast(plays, seed);
    CasinoGame real({largest_amount, rules}, seed);
    for (int round = 0; round < rounds; ++round) {
        ASSERT_EQ(fast.true_count(), hi_lo(unseen_cards(real)).true_count()) << round;
        const Money bet = ramp.at(fast.true_count());
        ASSERT_EQ(fast.play_round().gain(bet, rules.pays).cents(),
                  coached_round(real, judge, method, ramp).cents())
            << round;
    }
}

void expect_same_at_any_table(int tables, int rounds) {
    Random random(Seed{static_cast<std::uint64_t>(tables)});
    for (int table = 0; table < tables; ++table) {
        expect_same_rounds(any_rules(random), table % 4 == 0 ? Method::chart : Method::hi_lo,
                           Seed{random.next()}, rounds);
    }
}

TEST(Simulator, PlaysAndPaysAsTheRealTableDoesOnTheSameShoes) {
    expect_same_at_any_table(8, 1'500);
}

TEST(SlowSimulator, PlaysAndPaysAsTheRealTableDoesUnderManyRules) {
    expect_same_at_any_table(40, 4'000);
}

TEST(Simulator, ItsTotalsAreThoseOfTheRealTable) {
    const Simulation simulation{{.decks = 2}, 2'000, true, usual_ramp(), Seed{6}};
    const Judge judge(Chart::compute(simulation.rules).value());
    CasinoGame real({largest_amount, simulation.rules}, derive(simulation.seed, 0));
    Winnings expected;
    while (expected.rounds < simulation.rounds) {
        const double gain = in_dollars(coached_round(real, judge, Method::hi_lo, simulation.ramp));
        expected += {1, in_dollars(real.bet()), gain, gain * gain};
    }
    const Winnings all = simulate(simulation).value().all;
    EXPECT_EQ(all.rounds, expected.rounds);
    EXPECT_EQ(all.staked, expected.staked);
    EXPECT_EQ(all.sum, expected.sum);
    EXPECT_EQ(all.squares, expected.squares);
}

TEST(Simulator, GivesTheSameFiguresOnAnyNumberOfThreads) {
    Simulation simulation{{.decks = 1}, 450'001, true, usual_ramp(), Seed{7}};
    const Winnings alone = simulate(simulation).value().all;
    simulation.threads = 3;
    const Winnings together = simulate(simulation).value().all;
    EXPECT_EQ(together.rounds, 450'001);
    EXPECT_EQ(together.sum, alone.sum);
    EXPECT_EQ(together.squares, alone.squares);
}

TEST(SlowSimulator, FlatChartPlayFromAFreshShoeWinsTheComputedEdge) {
    const Rules rules{.penetration = 0};
    const Winnings all = simulate({.rules = rules, .rounds = 20'000'000}).value().all;
    EXPECT_NEAR(all.mean(), 10 * Chart::compute(rules)->expectation(), 3 * all.standard_error());
    EXPECT_LT(all.standard_error(), 0.003);
}

TEST(Simulator, StopsWhenAsked) {
    const std::stop_source source;
    EXPECT_FALSE(simulate({.rules = {.decks = 1}, .rounds = Simulation::most_rounds, .threads = 2},
                          source.get_token(), [&](std::int64_t) { source.request_stop(); }));
}

TEST(Bankrolls, TheRiskOfRuinIsThatOfABiasedWalk) {
    // Bets of $1 that win 51 times in 100 lose a bankroll of $50 with the chance (49/51)^50.
    const Winnings walk{1'000'000, 1'000'000, 20'000, 1'000'000};
    EXPECT_NEAR(risk_of_ruin(walk, 50), std::pow(49.0 / 51, 50), 0.001);
    EXPECT_NEAR(risk_of_ruin(walk, *bankroll_for(walk, 0.05)), 0.05, 1e-12);
    EXPECT_EQ(risk_of_ruin({100, 100, -2, 100}, 1e9), 1);
    // In the long run the ruined players are all of those at 0.
    EXPECT_EQ(percentile(walk, 50, 1e6, 0.13), 0);
    EXPECT_GT(percentile(walk, 50, 1e6, 0.14), 10'000);
    EXPECT_NEAR(percentile(walk, std::nullopt, 10'000, 0.975), 200 + 196, 1);
}

TEST(Bankrolls, ThePlotsLabelsAreRoundAndItHoldsEveryBand) {
    const Winnings walk{1'000'000, 1'000'000, 20'000, 1'000'000};
    const BankrollPlot plot = plot_bankrolls(walk, 1234, 40, 13);
    for (int row = 0; row < 13; row += BankrollPlot::rows_to_a_label) {
        EXPECT_EQ(std::lround(plot.amounts[row]) % 100, 0) << plot.amounts[row];
    }
    EXPECT_LE(plot.amounts.back(), 1234);
    EXPECT_GE(plot.amounts.front(), percentile(walk, 1234, BankrollPlot::rounds, 0.95));
}

}  // namespace
}  // namespace arcade::blackjack::test
