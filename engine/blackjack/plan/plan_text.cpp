#include "engine/blackjack/plan/plan_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/counting/index_text.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

/// To the cent where that tells anything.
std::string hourly_amount(double amount) {
    return std::abs(amount) < 100 ? dollars_and_cents(amount) : whole_dollars(amount);
}

/// The shorthand leaves out a penetration that is the usual one, but every figure rests on it.
std::string dealing_and_limits(const Rules& rules) {
    const std::string dealt =
        rules.penetration == 0 ? "Reshuffled" : fmt::format("{}% dealt", rules.penetration);
    if (rules.max_bet > Money{}) {
        return fmt::format("{}, bets {} to {}", dealt, to_string(rules.min_bet),
                           to_string(rules.max_bet));
    }
    return dealt +
           (rules.min_bet > Money{} ? ", bets from " + to_string(rules.min_bet) : ", no limits");
}

std::string heading_of(const SimulatedTable& table, const Plan& plan) {
    return fmt::format("{}. {}.\n{}, {} an hour. From {}.\n{}\n", shorthand(table.plays.rules()),
                       capitalised(describe_play(table)), dealing_and_limits(plan.rules),
                       counted(plan.terms.rounds_an_hour, "round"),
                       counted(plan.result.all.rounds, "round"),
                       fmt::join(verdict_in_words(plan), "\n"));
}

std::vector<std::string> bets_in_lines(const SimulatedTable& table, const Plan& plan) {
    std::vector<std::string> lines;
    for (const auto& [counts, bet] : steps_of(plan.bets)) {
        lines.push_back(plan.bets.steps.size() == 1
                            ? "At any count: " + bet
                            : fmt::format("{} {}: {}", capitalised(table.plays.system().measure()),
                                          counts, bet));
    }
    return lines;
}

std::vector<std::string> figures_in_lines(const Plan& plan) {
    std::vector<std::string> lines;
    for (const auto& [label, value] : figures_of(plan)) {
        lines.push_back(fmt::format("{}: {}", label, value));
    }
    return lines;
}

}  // namespace

std::vector<std::string> verdict_in_words(const Plan& plan) {
    const PlanTerms& terms = plan.terms;
    const std::string risk = risk_as_typed(terms.risk);
    const std::string bankroll = to_string(terms.bankroll);
    switch (plan.verdict) {
        case Plan::Verdict::too_risky:
            // The verdict goes by the top of the risk's range, and the figures by its middle.
            return {bankroll + (plan.risk().chance > terms.risk ? " is too small a bankroll."
                                                                : " may be too small a bankroll."),
                    fmt::format("{} {} for a risk of {}.",
                                terms.own_bets ? "Your bets need" : "These bets, the safest, need",
                                bankroll_needed(plan.result.all, terms.risk), risk)};
        case Plan::Verdict::too_close:
            return {"It is too close to call.",
                    "That is too few rounds to tell so small a win "
                    "from a loss."};
        case Plan::Verdict::losing:
            return {"These bets lose.", "No bankroll lasts for ever at them."};
        case Plan::Verdict::unbeatable:
            return {"This game cannot be beaten.",
                    fmt::format("No bets within the limits and a spread of 1 to {} win. If you "
                                "play, bet the least.",
                                terms.spread)};
        case Plan::Verdict::tolerable:
            break;
    }
    return {terms.own_bets ? fmt::format("Your bets keep the risk to {} under {}.", bankroll, risk)
                           : fmt::format("The best bets for {}, a spread of 1 to {} and a risk "
                                         "under {}.",
                                         bankroll, terms.spread, risk)};
}

std::string plan_in_brief(const Plan& plan) {
    if (plan.verdict != Plan::Verdict::tolerable) {
        return verdict_in_words(plan).front();
    }
    const BetRamp& bets = plan.bets;
    return fmt::format("{}{} wins {} an hour. Risk of ruin: {}.", to_string(bets.least()),
                       bets.least() == bets.most() ? "" : " to " + to_string(bets.most()),
                       hourly_amount(plan.result.all.mean() * plan.terms.rounds_an_hour),
                       to_string(plan.risk()));
}

std::vector<PlanFigure> figures_of(const Plan& plan) {
    const Winnings& won = plan.result.all;
    const double rounds = plan.terms.rounds_an_hour;
    std::vector<PlanFigure> figures{
        {won.mean() > 0 ? "Wins an hour" : "Loses an hour",
         fmt::format("{} (error {})", hourly_amount(rounds * std::abs(won.mean())),
                     hourly_amount(rounds * won.standard_error()))},
        {"Deviation", hourly_amount(won.deviation() * std::sqrt(rounds)) + " an hour"},
        {"Ruin, ever", to_string(plan.risk())},
        {fmt::format("Ruin in {} h", plan.terms.trip_hours), to_string(plan.trip_risk())}};
    if (const std::optional<double> n0 = won.n0(); n0 && won.is_conclusive()) {
        figures.push_back({"SCORE", fmt::format("{:.1f}", won.score())});
        figures.push_back({"N0", counted(std::llround(*n0), "round")});
    }
    return figures;
}

std::vector<PlanFigure> steps_of(const BetRamp& bets) {
    std::vector<PlanFigure> steps;
    for (std::size_t step = 0; step < bets.steps.size(); ++step) {
        const Money bet = bets.steps[step].bet;
        steps.push_back({counts_of_step(bets, step), bet == Money{} ? "watch" : to_string(bet)});
    }
    return steps;
}

std::string plot_title(const PlanTerms& terms) {
    return "Likely bankrolls over " + counted(terms.trip_hours, "hour");
}

std::string plan_as_text(const SimulatedTable& table, const Plan& plan) {
    return fmt::format("{}\n{}\n\n{}\n", heading_of(table, plan),
                       fmt::join(bets_in_lines(table, plan), "\n"),
                       fmt::join(figures_in_lines(plan), "\n"));
}

std::string plan_as_page(const SimulatedTable& table, const Indices& indices, const Plan& plan,
                         bool in_words) {
    const std::string counting = how_to_count(indices.system(), table.plays.rules().decks);
    if (in_words) {
        return fmt::format("{}\n{}\n{}", plan_as_text(table, plan), counting,
                           chart_in_words(indices));
    }
    std::vector<std::string> bets = bets_in_lines(table, plan);
    std::vector<std::string> beside = figures_in_lines(plan);
    // A long ramp goes on below the figures, so that the page stays one page.
    constexpr std::ptrdiff_t usual_rows = 14;
    if (std::ssize(bets) > usual_rows) {
        beside.emplace_back();
        const auto rest =
            bets.begin() + std::max(usual_rows, (std::ssize(bets) + std::ssize(beside) + 1) / 2);
        beside.insert(beside.end(), rest, bets.end());
        bets.erase(rest, bets.end());
    }
    bets.resize(std::max(bets.size(), beside.size()));
    for (std::size_t line = 0; line < beside.size(); ++line) {
        if (!beside[line].empty()) {
            bets[line] = fmt::format("{:<36}  {}", bets[line], beside[line]);
        }
    }
    return fmt::format("{}\n{}\n\n{}\n\n{}", heading_of(table, plan), fmt::join(bets, "\n"),
                       counting, chart_as_grid(indices));
}

std::string bankrolls_in_words(const Plan& plan) {
    const auto amount = [&](double share) { return whole_dollars(plan.likely_bankroll(share)); };
    return fmt::format("After {} the median is {}, and nine in ten have {} to {}.",
                       counted(plan.terms.trip_hours, "hour"), amount(0.5), amount(0.05),
                       amount(0.95));
}

std::string plot_as_text(const Plan& plan) {
    return plot_as_text(plan.result.all, in_dollars(plan.terms.bankroll), plan.terms.trip_rounds(),
                        plot_title(plan.terms));
}

}  // namespace arcade::blackjack
