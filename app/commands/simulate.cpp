#include <ostream>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/status_line.hpp"
#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using blackjack::Simulation;

constexpr int most_simulator_threads = 256;

std::int64_t rounds_from(const std::string& given) {
    std::string digits(trim(given));
    const bool grouped = std::erase(digits, ',') > 0;
    const std::int64_t rounds = parse_integer<std::int64_t>(digits).value_or(0);
    if (rounds < 1 || rounds > Simulation::most_rounds ||
        (grouped && with_commas(rounds) != trim(given))) {
        throw UsageError(fmt::format("--rounds takes a whole number from 1 to {}, not {}.",
                                     with_commas(Simulation::most_rounds), quote(given)));
    }
    return rounds;
}

Simulation simulation_from(const Arguments& arguments) {
    Simulation simulation{
        .rules = rules_from(arguments),
        .uses_indices = arguments.text("--play") == "hi-lo",
        .seed = arguments.seed(),
        .threads = arguments.integer("--threads", 1, most_simulator_threads).value_or(1)};
    if (const std::optional<std::string> rounds = arguments.text("--rounds")) {
        simulation.rounds = rounds_from(*rounds);
    }
    if (const std::optional<std::string> bets = arguments.text("--bets")) {
        simulation.ramp = require(blackjack::parse_ramp(*bets), "--bets");
    }
    return simulation;
}

std::string winnings_as_json(const blackjack::Winnings& winnings) {
    return fmt::format(R"("rounds": {}, "mean": {}, "deviation": {}, "standard_error": {})",
                       winnings.rounds, winnings.mean(), winnings.deviation(),
                       winnings.standard_error());
}

std::string simulation_as_json(const blackjack::SimulationResult& result,
                               std::optional<double> bankroll) {
    std::string text = "{" + winnings_as_json(result.all);
    if (bankroll) {
        text += fmt::format(R"(, "risk_of_ruin": {})", risk_of_ruin(result.all, *bankroll));
    }
    std::vector<std::string> rows;
    rows.reserve(result.by_count.size());
    for (const auto& [true_count, bet, winnings] : result.by_count) {
        rows.push_back(fmt::format(R"({{"true_count": {}, "bet": {}, {}}})", true_count,
                                   blackjack::in_dollars(bet), winnings_as_json(winnings)));
    }
    return fmt::format("{}, \"by_count\": [{}]}}\n", text, fmt::join(rows, ", "));
}

blackjack::SimulationResult run_with_progress(const Simulation& simulation,
                                              const Streams& streams) {
    constexpr int width = 30;
    StatusLine status(streams);
    std::int64_t shown = -1;
    const auto show_bar = [&](std::int64_t played) {
        const std::int64_t percent = 100 * played / simulation.rounds;
        if (std::exchange(shown, percent) != percent) {
            status.show(fmt::format("[{:<{}}] {:>3}%", std::string(percent * width / 100, '#'),
                                    width, percent));
        }
    };
    return simulate(simulation, {}, show_bar).value();
}

ExitStatus run_simulate(const Arguments& arguments, const Streams& streams) {
    const Simulation simulation = simulation_from(arguments);
    std::optional<double> bankroll;
    if (const std::optional<std::string> amount = arguments.text("--bankroll")) {
        bankroll = require(blackjack::parse_bankroll(*amount), "--bankroll");
    }
    const blackjack::SimulationResult result = run_with_progress(simulation, streams);
    if (arguments.has("--json")) {
        streams.out << simulation_as_json(result, bankroll);
    } else {
        streams.out << report_as_text(simulation, result, bankroll)
                    << (streams.err_is_terminal ? plot_as_text(result.all, bankroll) : "");
    }
    return ExitStatus::success;
}

}  // namespace

Command simulate_command() {
    return {.name = "simulate",
            .summary = "Play millions of rounds of Blackjack, to see what a bet spread wins",
            .options = with_rules_options(
                {{"--rounds", "N", "How many rounds to play; 10,000,000 by default"},
                 {"--play", "chart|hi-lo", "The chart, by default, or the Illustrious 18 as well"},
                 {"--bets", "BETS",
                  "The bets at a true count of 0 or less, 1, 2 and so on; a flat 10 by default"},
                 {"--bankroll", "AMOUNT", "Also print the risk of losing this much"},
                 {"--seed", "N", "Get the same figures again, on any number of threads"},
                 {"--threads", "N", "How many threads to use; 1 by default"},
                 {"--json", "", "Print one JSON object, with amounts in dollars"}},
                blackjack::Rule::Scope::shoe),
            .run = run_simulate};
}

}  // namespace arcade::app
