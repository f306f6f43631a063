#include <array>
#include <cmath>
#include <ostream>

#include <nlohmann/json.hpp>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/index_options.hpp"
#include "app/commands/simulation_output.hpp"
#include "engine/blackjack/plan/plan_text.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/control/plan_settings.hpp"

namespace arcade::app {
namespace {

using blackjack::Plan;

blackjack::PlanTerms terms_from(const Arguments& arguments) {
    blackjack::PlanTerms terms;
    std::ignore = arguments.required("--bankroll");
    arguments.forbid("--bets", {"--spread", "--sit-out-below"});
    for (const control::Setting& setting : settings_of(terms)) {
        const std::optional<std::string> given = arguments.text(setting.option);
        if (const Status set = given ? setting.set(*given) : Status{}; !set) {
            throw UsageError(setting.option + ": " + set.error().message);
        }
    }
    return terms;
}

blackjack::ResultCounts play_for_a_plan(const blackjack::SimulatedTable& table, int threads,
                                        const Streams& streams) {
    ProgressBar bar(streams);
    return play_rounds(table, 0, blackjack::rounds_for_a_plan(table.players),
                       {.threads = threads, .progress = std::bind_front(&ProgressBar::show, &bar)});
}

std::string plan_as_json(const blackjack::SimulatedTable& table, const Plan& plan) {
    constexpr std::array verdicts{"tolerable", "too-risky", "too-close", "losing", "unbeatable"};
    const blackjack::Winnings& won = plan.result.all;
    const double rounds = plan.terms.rounds_an_hour;
    nlohmann::ordered_json object{{"shorthand", shorthand(table.plays.rules())},
                                  {"count", table.plays.system().name()},
                                  {"verdict", verdicts.at(static_cast<int>(plan.verdict))},
                                  {"bets", as_pairs(plan.bets)},
                                  {"hourly_mean", won.mean() * rounds},
                                  {"hourly_deviation", won.deviation() * std::sqrt(rounds)}};
    add_risk(object, "trip_risk", plan.trip_risk());
    object.update(result_as_json(plan.result, blackjack::in_dollars(plan.terms.bankroll)));
    return as_one_line(object);
}

ExitStatus run_plan(const Arguments& arguments, const Streams& streams) {
    arguments.forbid("--json", {"--page", "--words"});
    const blackjack::Rules rules = rules_from(arguments);
    const blackjack::CountingSystem system = system_from(arguments);
    const blackjack::PlanTerms terms = terms_from(arguments);
    const int threads = simulator_threads(arguments);
    const Seed seed = arguments.has("--seed") ? arguments.seed() : blackjack::usual_plan_seed;
    if (const Status fit = check_terms(rules, simulated_counts(system, rules.decks), terms); !fit) {
        throw UsageError(fit.error().message);
    }
    const blackjack::Indices indices =
        indices_for(arguments, streams, rules, system, blackjack::usual_indices);
    const blackjack::SimulatedTable table{{rules, indices}, terms.players, seed};
    const Result<Plan> plan = make_plan(play_for_a_plan(table, threads, streams), rules, terms);
    if (!plan) {
        throw UsageError(plan.error().message);
    }
    if (arguments.has("--json")) {
        streams.out << plan_as_json(table, *plan);
    } else if (arguments.has("--page")) {
        streams.out << plan_as_page(table, indices, *plan, arguments.has("--words"));
    } else {
        streams.out << plan_as_text(table, *plan)
                    << (arguments.has("--words") ? "" : plot_as_text(*plan)) << '\n'
                    << bankrolls_in_words(*plan) << '\n';
    }
    return ExitStatus::success;
}

}  // namespace

Command plan_command() {
    std::vector<Option> options{
        {"--bankroll", "AMOUNT", "All that you can afford to lose"},
        {"--spread", "N", "How many times the least bet the greatest may be; 12 by default"},
        {"--risk", "PERCENT", "The greatest risk of ruin that you accept; 5 by default"},
        {"--sit-out-below", "N", "Watch the rounds at a lower count"},
        {"--players", "N", "The players at the table, you among them; 1 by default"},
        {"--rounds-per-hour", "N", "The rounds dealt in an hour; 100 by default"},
        {"--hours", "N", "The hours of play in a trip; 40 by default"},
        {"--bets", "BETS", "Your own bets, in place of the best"},
        {"--page", "", "Print the bets, the chart and the indices on one page"},
        {"--words", "", "Print sentences and no picture, for a screen reader"},
        {"--seed", "N", "Work the plan out from other rounds than the usual ones"},
        simulator_threads_option(),
        {"--json", "", "Print one JSON object, with amounts in dollars"}};
    return {.name = "plan",
            .summary = "Find the best Blackjack bets for a table, a count and a bankroll",
            .options = with_rules_options(with_indices_options(std::move(options), "18"),
                                          blackjack::Rule::Scope::table),
            .run = run_plan};
}

}  // namespace arcade::app
