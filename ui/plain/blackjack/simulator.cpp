#include "ui/plain/blackjack/simulator.hpp"

#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/blackjack/simulator/report.hpp"

namespace arcade::plain {

void run_simulator(const Services& services, const blackjack::Rules& rules) {
    Console& console = services.console;
    blackjack::Simulation simulation{.rules = rules, .seed = services.seeds.next()};
    const Question bets{"Bets? ", "Type the bets at a true count of 0 or less, 1, 2 and so on.",
                        to_string(blackjack::usual_ramp())};
    console.say();
    console.say(bets.hint);
    console.say("Enter chooses " + bets.default_answer + ", and then a bankroll of $10,000.");
    simulation.ramp = console.ask(bets, blackjack::parse_ramp);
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
