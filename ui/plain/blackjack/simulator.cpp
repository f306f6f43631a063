#include "ui/plain/blackjack/simulator.hpp"

#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/report.hpp"
#include "engine/core/text.hpp"
#include "ui/plain/blackjack/rule_commands.hpp"

namespace arcade::plain {

namespace {

/// The player may be a guest, on a host whose processor others need too.
Command rounds_command(Console& console, blackjack::Simulation& simulation) {
    return {"millions", "with 1, 10 or 100, how many million rounds are played",
            [&](std::string_view typed) {
                if (typed != "1" && typed != "10" && typed != "100") {
                    console.say("Type millions, and then 1, 10 or 100.");
                    return;
                }
                simulation.rounds = std::int64_t{1'000'000} * parse_integer(typed).value();
                console.say(with_commas(simulation.rounds) + " rounds will be played.");
            }};
}

}  // namespace

void run_simulator(const Services& services, const blackjack::Rules& rules) {
    Console& console = services.console;
    blackjack::Simulation simulation{.rules = rules, .seed = services.seeds.next()};
    const Question bets{"Bets? ", "Type the bets at a true count of 0 or less, 1, 2 and so on.",
                        to_string(blackjack::usual_ramp())};
    console.say();
    console.say(bets.hint);
    console.say("Enter chooses " + bets.default_answer + ", and then a bankroll of $10,000.");
    console.say("To change the rules or the number of rounds first, type commands.");
    simulation.ramp = ask_with(
        joined(rule_commands(console, simulation.rules), {rounds_command(console, simulation)}),
        console, bets, blackjack::parse_ramp);
    const double bankroll =
        console.ask({"Bankroll? ", "Type what you can afford to lose, like 10,000.", "10000"},
                    blackjack::parse_bankroll);
    simulation.uses_indices = console.confirm("Play the Illustrious 18?");
    console.say();
    const blackjack::SimulationResult result = simulate(simulation).value();
    console.write(report_as_text(simulation, result, bankroll));
    console.draw(plot_as_text(result.all, bankroll));
}

}  // namespace arcade::plain
