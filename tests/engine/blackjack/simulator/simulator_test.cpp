#include <cmath>

#include <gmock/gmock.h>

#include "engine/blackjack/simulator/report.hpp"

namespace arcade::blackjack::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

SimulatedTable one_deck(std::uint64_t seed, int players = 1) {
    static const PlayLookup plays({.decks = 1}, Chart::compute({.decks = 1}).value());
    return {plays, players, Seed{seed}};
}

TEST(Simulator, ABatchCountsTheRoundsThatAreDealtOneByOne) {
    const PlayLookup plays = one_deck(0).plays;
    for (const int players : {1, 3}) {
        std::array shoes{FastShoe(plays.rules(), {}, players, derive(Seed{6}, 0)),
                         FastShoe(plays.rules(), {}, players, derive(Seed{6}, 1))};
        Winnings expected;
        for (int round = 0; round < 2'000; ++round) {
            FastShoe& shoe = shoes[round % 2];
            const Money staked = usual_ramp().at(shoe.count());
            const PlayedRound played = next_round(plays, shoe, players);
            shoe.end_round(played.end);
            const double gain = in_dollars(played.result.gain(staked, plays.rules().pays));
            expected += {1, in_dollars(staked), gain, gain * gain};
        }
        ResultCounts results(plays.counts(), plays.rules().pays);
        play_batch(plays, players, Seed{6}, 2'000, results);
        const Winnings all = result_of(results, usual_ramp()).all;
        EXPECT_EQ(all.rounds, expected.rounds);
        EXPECT_EQ(all.staked, expected.staked);
        EXPECT_EQ(all.sum, expected.sum);
        EXPECT_EQ(all.squares, expected.squares);
    }
}

TEST(Simulator, GivesTheSameFiguresOnAnyNumberOfThreads) {
    const Simulation simulation{usual_ramp(), 450'001};
    const Winnings alone = simulate(one_deck(7, 2), simulation).all;
    const Winnings together = simulate(one_deck(7, 2), simulation, {.threads = 3}).all;
    EXPECT_EQ(together.rounds, 450'001);
    EXPECT_EQ(together.sum, alone.sum);
    EXPECT_EQ(together.squares, alone.squares);
}

TEST(Simulator, ARoundThatIsWatchedIsDealtAndWinsNothing) {
    const SimulationResult playing = simulate(one_deck(2), {*parse_ramp("0:10,1:50"), 200'000});
    const SimulationResult watching = simulate(one_deck(2), {*parse_ramp("0:0,1:50"), 200'000});
    Winnings from_one_up;
    for (const SimulationResult::Row& row : playing.by_count) {
        from_one_up += row.count >= 1 ? row.winnings : Winnings{};
    }
    EXPECT_EQ(watching.all.rounds, 200'000);
    EXPECT_EQ(watching.all.sum, from_one_up.sum);
    EXPECT_EQ(watching.all.staked, from_one_up.staked);
    EXPECT_THAT(rows_by_count(watching)[1], HasSubstr("watch"));
}

TEST(SlowSimulator, FlatChartPlayFromAFreshShoeWinsTheComputedEdge) {
    const Chart chart = Chart::compute({.penetration = 0}).value();
    for (const int players : {1, 4}) {
        const Winnings all =
            simulate({PlayLookup(chart.rules(), chart), players}, {.rounds = 30'000'000}).all;
        EXPECT_NEAR(all.mean(), 10 * chart.expectation(), 3 * all.standard_error());
        EXPECT_LT(all.standard_error(), 0.003);
    }
}

TEST(SlowSimulator, GivenABankrollItPlaysUntilTheRiskIsKnownToAPoint) {
    const Simulation simulation{.ramp = *parse_ramp("10,10,20,40"), .bankroll = 2'000};
    const Winnings all = simulate(one_deck(1), simulation).all;
    EXPECT_GT(all.rounds, Simulation::usual_rounds);
    EXPECT_TRUE(risk_of_ruin(all, 2'000).is_known_to_a_point());
    EXPECT_GT(risk_of_ruin(all, 2'000).chance, 0.05);
    EXPECT_EQ(simulate(one_deck(1), simulation, {.threads = 3}).all.sum, all.sum);
}

TEST(SlowSimulator, TheRangeOfTheMeanHoldsTheTruthNineteenTimesInTwenty) {
    constexpr int runs = 400;
    std::vector<Winnings> each;
    Winnings all;
    for (int run = 0; run < runs; ++run) {
        all += each.emplace_back(simulate(one_deck(run), {usual_ramp(), 100'000}).all);
    }
    const auto held = std::ranges::count_if(each, [&](const Winnings& one) {
        return one.mean_range().low < all.mean() && all.mean() < one.mean_range().high;
    });
    EXPECT_NEAR(static_cast<double>(held), 0.95 * runs, 13);
}

TEST(Simulator, StopsWhenAskedWithTheRoundsSoFar) {
    const std::stop_source source;
    const Effort effort{1, source.get_token(),
                        [&](std::int64_t, std::int64_t) { source.request_stop(); }};
    EXPECT_EQ(simulate(one_deck(1), {.rounds = Simulation::most_rounds}, effort).all.rounds,
              rounds_in_a_batch);
}

TEST(Simulator, RefusesBetsAtCountsThatItDoesNotTellApart) {
    const CountRange counts = simulated_counts({}, 6);
    EXPECT_TRUE(check_ramp(*parse_ramp("-99:5,-19:10,30:20"), {}, counts));
    EXPECT_FALSE(check_ramp(*parse_ramp("-99:5,-20:10"), {}, counts));
    EXPECT_EQ(check_ramp(*parse_ramp("0:5,31:10"), {}, counts).error().message,
              "With this count, bets can change from -19 to +30.");
}

TEST(Findings, TooFewRoundsAreCalledTooFewAndLeaveTheRiskOpen) {
    // A flat bettor who is sure to be ruined, and is ahead after 10,000 rounds.
    const Winnings lucky{10'000, 100'000, 400, 1'330'000};
    EXPECT_LT(risk_of_ruin(lucky, 5'000).chance, 0.06);
    EXPECT_EQ(risk_of_ruin(lucky, 5'000).range.high, 1);
    EXPECT_THAT(findings(lucky, 5'000), Contains(HasSubstr("to 100%)")));
    EXPECT_THAT(findings(lucky, 5'000), Contains(HasSubstr("too few rounds to tell winning")));
    EXPECT_THAT(findings(lucky, 5'000), Not(Contains(HasSubstr("Bankroll for"))));
    const Winnings two_wins{2, 20, 20, 200};
    EXPECT_EQ(to_string(risk_of_ruin(two_wins, 100)), "0% (0% to 100%)");
    const Winnings rough{3'000'000, 45e6, 240'000, 1.9e9};
    EXPECT_THAT(findings(rough, 10'000), Contains(HasSubstr("too few rounds to tell the risk")));
    EXPECT_THAT(findings(rough, 100'000), Not(Contains(HasSubstr("too few"))));
}

/// Bets of $1 that win 51 times in 100.
constexpr Winnings walk{1'000'000, 1'000'000, 20'000, 1'000'000};

TEST(Bankrolls, TheRiskOfRuinIsThatOfABiasedWalk) {
    EXPECT_NEAR(risk_of_ruin(walk, 50).chance, std::pow(49.0 / 51, 50), 0.001);
    EXPECT_NEAR(risk_of_ruin(walk, *bankroll_for(walk, 0.05)).chance, 0.05, 1e-12);
    EXPECT_EQ(risk_of_ruin({100, 100, -2, 100}, 1e9).chance, 1);
    EXPECT_NEAR(walk.n0().value(), 2'499, 0.1);
    EXPECT_NEAR(walk.score(), 400.2, 0.1);
    // In the long run the ruined players are all of those at 0.
    EXPECT_EQ(percentile(walk, 50, 1e6, 0.13), 0);
    EXPECT_GT(percentile(walk, 50, 1e6, 0.14), 10'000);
    EXPECT_NEAR(percentile(walk, std::nullopt, 10'000, 0.975), 200 + 196, 1);
}

TEST(Bankrolls, TheRiskOnATripIsThatOfTheWalkStepByStep) {
    constexpr int rounds = 1'000;
    std::vector<double> chances(rounds + 32);
    chances[30] = 1;
    for (int round = 0; round < rounds; ++round) {
        std::vector<double> next(chances.size());
        next[0] = chances[0];
        for (std::size_t chips = 1; chips + 1 < chances.size(); ++chips) {
            next[chips + 1] += 0.51 * chances[chips];
            next[chips - 1] += 0.49 * chances[chips];
        }
        chances = next;
    }
    EXPECT_NEAR(risk_of_ruin(walk, 30, rounds).chance, chances[0], 0.001);
    // A losing game's terms would overflow if they were not taken in logarithms.
    const Winnings losing{1'000'000, 1'000'000, -20'000, 1'000'000};
    EXPECT_NEAR(risk_of_ruin(losing, 1e6, 5e7).chance, 0.5, 0.01);
}

TEST(Bankrolls, ThePlotsLabelsAreRoundAndItHoldsEveryBand) {
    const BankrollPlot plot = plot_bankrolls(walk, 1234, 50'000, 40, 13);
    for (int row = 0; row < 13; row += BankrollPlot::rows_to_a_label) {
        EXPECT_EQ(std::lround(plot.amounts[row]) % 100, 0) << plot.amounts[row];
    }
    EXPECT_LE(plot.amounts.back(), 1234);
    EXPECT_GE(plot.amounts.front(), percentile(walk, 1234, 50'000, 0.95));
}

}  // namespace
}  // namespace arcade::blackjack::test
