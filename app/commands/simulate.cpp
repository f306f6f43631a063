#include <atomic>
#include <cmath>
#include <csignal>
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/commands/blackjack_commands.hpp"
#include "app/commands/blackjack_options.hpp"
#include "app/commands/index_options.hpp"
#include "app/commands/simulation_output.hpp"
#include "engine/blackjack/plan/terms.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "engine/core/decimal.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

using blackjack::Simulation;

/// "1000000", "1,000,000" or "1e6".
std::int64_t rounds_from(const std::string& given) {
    std::string digits(trim(given));
    const bool grouped = std::erase(digits, ',') > 0;
    const double rounds = parse_decimal(digits).value_or(0);
    // Without an exponent, a point may be one that groups thousands.
    const bool has_point = digits.find('.') != std::string::npos;
    const bool is_number = !has_point || digits.find_first_of("eE") != std::string::npos;
    if (!is_number || rounds != std::floor(rounds) || rounds < 1 ||
        rounds > static_cast<double>(Simulation::most_rounds) ||
        (grouped && with_commas(std::llround(rounds)) != trim(given))) {
        throw UsageError(fmt::format("--rounds takes a whole number from 1 to {}, not {}.",
                                     with_commas(Simulation::most_rounds), quote(given)));
    }
    return std::llround(rounds);
}

Simulation simulation_from(const Arguments& arguments) {
    Simulation simulation;
    if (const std::optional<std::string> rounds = arguments.text("--rounds")) {
        simulation.rounds = rounds_from(*rounds);
    }
    if (const std::optional<std::string> bets = arguments.text("--bets")) {
        simulation.ramp = require(blackjack::parse_ramp(*bets), "--bets");
    }
    if (const std::optional<std::string> amount = arguments.text("--bankroll")) {
        simulation.bankroll =
            blackjack::in_dollars(require(blackjack::parse_bankroll(*amount), "--bankroll"));
    }
    return simulation;
}

/// What is counted and played: --play names a count or the chart, and --count only a count.
struct Strategy {
    blackjack::CountingSystem system;
    bool plays_indices = false;
};

Strategy strategy_from(const Arguments& arguments) {
    const std::optional<std::string> play = arguments.text("--play");
    if (!play) {
        return {system_from(arguments), arguments.has("--count") || arguments.has("--top")};
    }
    if (lower_case(trim(*play)) == "chart") {
        arguments.forbid("--play", {"--top"});
        return {system_from(arguments)};
    }
    const blackjack::CountingSystem system = require(blackjack::parse_system(*play), "--play");
    if (arguments.has("--count") && system_from(arguments) != system) {
        throw UsageError("--play and --count name different counts. Give only one.");
    }
    return {system, true};
}

/// While it lives, the first Ctrl+C only makes a note. Afterwards that ends the program as usual.
class DeferredInterrupt {
public:
    DeferredInterrupt() {
        struct sigaction action{};
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        action.sa_handler = [](int) { was_pressed = true; };
        sigaction(SIGINT, nullptr, &usual_);
        if (usual_.sa_handler != SIG_IGN) {
            sigaction(SIGINT, &action, nullptr);
        }
    }
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt() {
        sigaction(SIGINT, &usual_, nullptr);
        if (was_pressed) {
            raise(SIGINT);
        }
    }

    [[nodiscard]] static bool pressed() { return was_pressed; }

private:
    static inline std::atomic<bool> was_pressed = false;
    struct sigaction usual_{};
};

blackjack::SimulationResult run_until_interrupted(const blackjack::SimulatedTable& table,
                                                  const Simulation& simulation, int threads,
                                                  const Streams& streams) {
    ProgressBar bar(streams);
    const std::stop_source stop;
    return simulate(table, simulation,
                    {threads, stop.get_token(), [&](std::int64_t played, std::int64_t wanted) {
                         bar.show(played, wanted);
                         if (DeferredInterrupt::pressed()) {
                             stop.request_stop();
                         }
                     }});
}

ExitStatus run_simulate(const Arguments& arguments, const Streams& streams) {
    const blackjack::Rules rules = rules_from(arguments);
    const Simulation simulation = simulation_from(arguments);
    const auto [system, plays_indices] = strategy_from(arguments);
    const int players = arguments.integer("--players", 1, blackjack::most_players).value_or(1);
    const int threads = simulator_threads(arguments);
    const Seed seed = arguments.seed();
    if (const Status fit =
            check_ramp(simulation.ramp, rules, simulated_counts(system, rules.decks));
        !fit) {
        throw UsageError("--bets: " + fit.error().message);
    }
    const blackjack::SimulatedTable table{
        plays_indices ? blackjack::PlayLookup(rules, indices_for(arguments, streams, rules, system,
                                                                 blackjack::usual_indices))
                      : blackjack::PlayLookup(
                            rules, blackjack::Chart::compute(rules, {}, threads).value(), system),
        players, seed};

    const DeferredInterrupt interrupt;
    const blackjack::SimulationResult result =
        run_until_interrupted(table, simulation, threads, streams);
    if (arguments.has("--json")) {
        streams.out << as_one_line(result_as_json(result, simulation.bankroll));
    } else {
        streams.out << report_as_text(table, simulation, result)
                    << (streams.err_is_terminal ? plot_as_text(result.all, simulation.bankroll)
                                                : "");
    }
    streams.out.flush();
    return ExitStatus::success;
}

}  // namespace

Command simulate_command() {
    std::vector<Option> options{
        {"--rounds", "N",
         "How many rounds to play; by default 10,000,000, and with a bankroll as many more as tell "
         "its risk to a point, up to 2,000,000,000"},
        {"--play", "METHOD", "chart, by default, or a count, whose indices are played as well"},
        {"--bets", "BETS",
         "The bets at a count of 0 or less, 1, 2 and so on, or COUNT:BET pairs; a flat 10 by "
         "default"},
        {"--bankroll", "AMOUNT", "Also print the risk of losing this much"},
        {"--players", "N", "The players at the table, you among them; 1 by default"},
        {"--seed", "N", "Get the same figures again, on any number of threads"},
        simulator_threads_option(),
        {"--json", "", "Print one JSON object, with amounts in dollars"}};
    return {.name = "simulate",
            .summary = "Play millions of rounds of Blackjack, to see what a bet spread wins",
            .options = with_rules_options(with_indices_options(std::move(options), "18"),
                                          blackjack::Rule::Scope::table),
            .run = run_simulate};
}

}  // namespace arcade::app
