#include "engine/blackjack/plan/plan.hpp"

#include "engine/blackjack/plan/best_bets.hpp"

namespace arcade::blackjack {
namespace {

Plan::Verdict verdict_of(const Plan& plan) {
    using enum Plan::Verdict;
    if (!plan.result.all.is_conclusive()) {
        return too_close;
    }
    if (plan.result.all.mean() < 0) {
        return plan.terms.own_bets ? losing : unbeatable;
    }
    return plan.risk().range.high > plan.terms.risk ? too_risky : tolerable;
}

}  // namespace

Risk Plan::risk() const {
    return risk_of_ruin(result.all, in_dollars(terms.bankroll));
}

Risk Plan::trip_risk() const {
    return risk_of_ruin(result.all, in_dollars(terms.bankroll), terms.trip_rounds());
}

double Plan::likely_bankroll(double share) const {
    return percentile(result.all, in_dollars(terms.bankroll), terms.trip_rounds(), share);
}

std::int64_t rounds_for_a_plan(int players) {
    constexpr int batches_alone = 1'000;
    return 2 * batches_alone / (1 + players) * rounds_in_a_batch;
}

Status check_terms(const Rules& rules, CountRange counts, const PlanTerms& terms) {
    if (const Status limits = check_buy_in(rules, largest_amount); !limits) {
        return limits;
    }
    if (terms.bankroll < rules.min_bet) {
        return Error{"The bankroll is less than the table's least bet."};
    }
    if (terms.own_bets && terms.sit_out_below) {
        return Error{
            "Your own bets say where you sit out, with a bet of 0. Set Sit out below to never."};
    }
    return check_ramp(terms.own_bets.value_or(least_bets(rules, terms)), rules, counts);
}

Result<Plan> make_plan(const ResultCounts& results, const Rules& rules, const PlanTerms& terms) {
    if (const Status fit = check_terms(rules, results.counts(), terms); !fit) {
        return fit.error();
    }
    Plan plan{.rules = rules,
              .terms = terms,
              .bets = terms.own_bets ? *terms.own_bets : best_bets(results, rules, terms)};
    plan.result = result_of(results, plan.bets);
    if (plan.result.all.staked == 0) {
        return Error{"No round at this table has a count at which you would play."};
    }
    plan.verdict = verdict_of(plan);
    if (plan.verdict == Plan::Verdict::unbeatable) {
        plan.bets = least_bets(rules, terms);
        plan.result = result_of(results, plan.bets);
    }
    return plan;
}

}  // namespace arcade::blackjack
