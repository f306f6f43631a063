#include <cmath>

#include <gmock/gmock.h>

#include "engine/blackjack/plan/plan_text.hpp"
#include "engine/blackjack/rule_notation.hpp"

namespace arcade::blackjack::test {
namespace {

using testing::HasSubstr;
using enum Plan::Verdict;

ResultCounts rounds_at(const Rules& rules, std::int64_t rounds) {
    return play_rounds({PlayLookup(rules, Chart::compute(rules).value()), 1, Seed{1}}, 0, rounds);
}

const ResultCounts& one_deck() {
    static const ResultCounts results = rounds_at({.decks = 1}, 2'000'000);
    return results;
}

Plan plan_for(const PlanTerms& terms, int least = 0, int most = 0) {
    return *make_plan(
        one_deck(), {.decks = 1, .min_bet = Money::dollars(least), .max_bet = Money::dollars(most)},
        terms);
}

TEST(Plan, ItsBetsAreWholeChipsWithinTheSpreadTheLimitsAndTheRisk) {
    Random random(Seed{5});
    int within_risk = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const int least = random.pick(std::array{5, 10, 25, 100});
        const int most = least * (1 + random.below(40));
        const PlanTerms terms{
            .bankroll = Money::dollars(random.pick(std::array{500, 5'000, 40'000, 3'000'000})),
            .spread = 2 + random.below(15),
            .risk = random.pick(std::array{0.01, 0.05, 0.135}),
            .sit_out_below = random.chance(30) ? std::optional(random.below(5) - 2) : std::nullopt};
        const Plan plan = plan_for(terms, least, most);
        SCOPED_TRACE(as_pairs(plan.bets));
        EXPECT_GE(plan.bets.least(), Money::dollars(least));
        EXPECT_LE(plan.bets.most(),
                  std::min(Money::dollars(most), plan.bets.least() * terms.spread));
        EXPECT_TRUE(std::ranges::is_sorted(plan.bets.steps, {}, &BetRamp::Step::bet));
        EXPECT_EQ(*parse_ramp(as_pairs(plan.bets)), plan.bets);
        for (int count = -10; count <= 10; ++count) {
            EXPECT_EQ(plan.bets.at(count).cents() % 500, 0);
            EXPECT_EQ(plan.bets.at(count) == Money{}, count < terms.sit_out_below.value_or(-99));
        }
        EXPECT_EQ(plan.verdict == tolerable, plan.risk().range.high <= terms.risk);
        EXPECT_LE(plan.trip_risk().chance, plan.risk().chance + 1e-12);
        within_risk += plan.verdict == tolerable ? 1 : 0;
    }
    EXPECT_GT(within_risk, 20);
    EXPECT_LT(within_risk, 55);
}

/// The most that a tolerable ramp wins, of all that begin so and rise in $5 chips to at most
/// `most`.
double best_by_enumeration(BetRamp& ramp, int most, const PlanTerms& terms) {
    const BetRamp::Step last = ramp.steps.back();
    if (last.count == 5) {
        const Winnings all = result_of(one_deck(), ramp).all;
        const bool is_tolerable =
            risk_of_ruin(all, in_dollars(terms.bankroll)).range.high <= terms.risk;
        return is_tolerable ? all.mean() : 0;
    }
    double best = 0;
    for (Money bet = last.bet; bet <= Money::dollars(most); bet += Money::dollars(5)) {
        ramp.steps.push_back({last.count + 1, bet});
        best = std::max(best, best_by_enumeration(ramp, most, terms));
        ramp.steps.pop_back();
    }
    return best;
}

TEST(SlowPlan, WinsAsMuchAsAnyRampThatIsTriedInTurn) {
    for (const int bankroll : {2'400, 3'300, 4'000, 5'000}) {
        const PlanTerms terms{.bankroll = Money::dollars(bankroll), .spread = 4};
        double best = 0;
        for (const int least : {5, 10, 15}) {
            BetRamp ramp{{{-1, Money::dollars(least)}}};
            best = std::max(best, best_by_enumeration(ramp, 4 * least, terms));
        }
        EXPECT_GT(best, 0);
        EXPECT_GE(plan_for(terms, 5).result.all.mean(), 0.98 * best) << bankroll;
    }
}

TEST(Plan, SaysWhatBankrollTheTableTakes) {
    const Plan plan = plan_for({.bankroll = Money::dollars(1'000)}, 25);
    EXPECT_EQ(plan.verdict, too_risky);
    EXPECT_EQ(plan.bets.least(), Money::dollars(25));
    EXPECT_THAT(verdict_in_words(plan), testing::ElementsAre("$1,000 is too small a bankroll.",
                                                             HasSubstr("the safest, need $")));
    Plan borderline = plan;
    borderline.terms.bankroll = Money::dollars(
        1 + static_cast<int>(bankroll_for(plan.result.all, plan.terms.risk).value()));
    EXPECT_THAT(verdict_in_words(borderline).front(), HasSubstr(" may be too small"));
    // Where the table allows it, smaller chips mend that.
    EXPECT_EQ(plan_for({.bankroll = Money::dollars(500)}).verdict, tolerable);
}

TEST(Plan, SaysPlainlyWhenAGameCannotBeBeaten) {
    for (const char* const typed : {"1D H17 1:1", "1D H17 6:5 0%"}) {
        Rules rules = *parse_rules(typed);
        rules.min_bet = Money::dollars(15);
        const Plan plan = *make_plan(rounds_at(rules, 1'000'000), rules, {.spread = 4});
        EXPECT_EQ(plan.verdict, unbeatable) << typed;
        EXPECT_EQ(to_string(plan.bets), "15");
        EXPECT_EQ(plan.risk().range.low, 1);
        EXPECT_EQ(verdict_in_words(plan).front(), "This game cannot be beaten.");
    }
    EXPECT_EQ(plan_for({.own_bets = *parse_ramp("80,10")}).verdict, losing);
    EXPECT_EQ(make_plan(rounds_at({.decks = 1}, 2'000), {}, {.own_bets = BetRamp{}})->verdict,
              too_close);
}

TEST(Plan, RefusesTermsThatClash) {
    const auto refusal = [](const Rules& rules, const PlanTerms& terms) {
        return make_plan(one_deck(), rules, terms).error().message;
    };
    const Rules limited{.min_bet = Money::dollars(25), .max_bet = Money::dollars(50)};
    EXPECT_THAT(refusal(limited, {.own_bets = usual_ramp()}), HasSubstr("least bet at this table"));
    EXPECT_THAT(refusal(limited, {.bankroll = Money::dollars(20)}), HasSubstr("bankroll is less"));
    EXPECT_THAT(refusal({}, {.sit_out_below = 99}), HasSubstr("from -19 to +30"));
    EXPECT_THAT(refusal({}, {.sit_out_below = 1, .own_bets = usual_ramp()}), HasSubstr("sit out"));
    const Rules shuffled{.decks = 1, .penetration = 0};
    EXPECT_THAT(
        make_plan(rounds_at(shuffled, 1'000), shuffled, {.sit_out_below = 1}).error().message,
        HasSubstr("No round"));
}

TEST(PlanTerms, AreReadAsPeopleWriteThem) {
    for (const char* const text : {"12", "1-12", "1:12", " 1 to 12 ", "1–12"}) {
        EXPECT_EQ(*parse_spread(text), 12) << text;
    }
    for (const char* const text : {"0", "10-120", "1 12", "1.5", "1001", ""}) {
        EXPECT_FALSE(parse_spread(text)) << text;
    }
    for (const char* const text : {"13.5", "13.5%", "13,5 %"}) {
        EXPECT_DOUBLE_EQ(*parse_risk(text), 0.135) << text;
    }
    EXPECT_DOUBLE_EQ(*parse_risk("0.05%"), 0.0005);
    EXPECT_EQ(parse_risk("0.05").error().message, "A risk is a percentage: write 5% or 0.05%.");
    for (const char* const text : {"0", "100", "nan", "five", "%", ""}) {
        EXPECT_FALSE(parse_risk(text)) << text;
    }
}

void expect_borne_out(std::string_view typed, std::string_view count, const PlanTerms& terms) {
    SCOPED_TRACE(typed);
    const Rules rules = *parse_rules(typed);
    const Indices indices = Indices::compute(rules, *parse_system(count), {}, 2).value().top(18);
    SimulatedTable table{PlayLookup(rules, indices), terms.players, Seed{1}};
    const std::int64_t rounds = rounds_for_a_plan(terms.players);
    const Plan plan = *make_plan(play_rounds(table, 0, rounds, {.threads = 2}), rules, terms);
    ASSERT_EQ(plan.verdict, tolerable);

    table.seed = Seed{2};
    const Winnings planned = plan.result.all;
    const Winnings again =
        simulate(table, {*parse_ramp(as_pairs(plan.bets)), rounds}, {.threads = 2}).all;
    EXPECT_NE(again.sum, planned.sum);
    EXPECT_NEAR(again.mean(), planned.mean(),
                4 * std::hypot(again.standard_error(), planned.standard_error()));
    EXPECT_NEAR(again.deviation(), planned.deviation(), 0.01 * planned.deviation());
    EXPECT_LE(risk_of_ruin(again, in_dollars(terms.bankroll)).range.low, terms.risk);
}

TEST(SlowPlan, TheSimulatorWithAnotherSeedBearsItOut) {
    expect_borne_out("6D H17 DAS LS RSA", "hi-lo", {});
    expect_borne_out("2D H17 65%", "zen", {.spread = 6, .risk = 0.135, .players = 3});
    expect_borne_out("8D S17", "ko", {.bankroll = Money::dollars(50'000), .sit_out_below = -6});
}

}  // namespace
}  // namespace arcade::blackjack::test
