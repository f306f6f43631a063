#include "ui/blackjack/study/simulator_screen.hpp"

#include <algorithm>
#include <array>

#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/table/forms.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class SimulatorScreen final : public TableForm {
public:
    SimulatorScreen(kit::Services services, const Rules& rules)
        : TableForm({"Simulator", "what a bet spread wins"}, "blackjack-simulator"),
          services_(std::move(services)),
          simulation_{.rules = rules, .uses_indices = true} {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        // The screen may be a guest's, on a host whose processor others need too.
        static constexpr std::array<std::int64_t, 3> lengths{1'000'000, 10'000'000, 100'000'000};
        kit::Field bankroll =
            kit::pool_field("Bankroll", bankroll_, "What you can afford to lose.");
        bankroll.step = [this](int step) {
            bankroll_.step(step, Money::dollars(1000), largest_amount);
        };
        return {preset_field(simulation_.rules),
                rule_field(*std::ranges::find(all_rules(), Rule::Scope::shoe, &Rule::scope),
                           simulation_.rules),
                kit::switch_field("Play", simulation_.uses_indices, "The chart", "Hi-Lo",
                                  "Hi-Lo adds the Illustrious 18 to the chart."),
                ramp_field(ramp_),
                bankroll,
                {"Rounds", with_commas(simulation_.rounds),
                 "A hundred times the rounds leave a tenth of the error.",
                 [this](int step) {
                     simulation_.rounds = kit::cycle_through(lengths, simulation_.rounds, step);
                 }},
                kit::button_field("Run", "Find what this wins, how it swings and its risk of ruin.",
                                  [this] { return run(); })};
    }

    kit::Transition run() {
        const Result<BetRamp> ramp = parse_ramp(ramp_);
        const Result<double> bankroll = parse_bankroll(bankroll_.text());
        if (!ramp || !bankroll) {
            return kit::Transition::refuse(ramp ? bankroll.error() : ramp.error());
        }
        simulation_.ramp = *ramp;
        simulation_.seed = services_.seeds.next();
        return kit::Transition::push(simulation_screen(services_.worker, simulation_, *bankroll));
    }

    kit::Services services_;
    Simulation simulation_;
    std::string ramp_ = to_string(usual_ramp());
    kit::AmountEntry bankroll_{Money::dollars(10'000)};
};

}  // namespace

kit::ScreenPtr simulator_screen(const kit::Services& services, const Rules& rules) {
    return std::make_unique<SimulatorScreen>(services, rules);
}

}  // namespace arcade::blackjack
