#include <algorithm>
#include <array>

#include "engine/blackjack/simulator/bankroll.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

class SimulatorScreen final : public BlackjackForm {
public:
    SimulatorScreen(const kit::Services& services, std::shared_ptr<TableSetUp> set_up)
        : BlackjackForm({"Simulator", "what a bet spread wins"}, "blackjack-simulator"),
          services_(services),
          set_up_(std::move(set_up)) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        kit::Field bankroll =
            kit::pool_field("Bankroll", bankroll_, "What you can afford to lose.");
        bankroll.step = [this](int step) {
            bankroll_.step(step, Money::dollars(1000), largest_amount);
        };
        const Rule& penetration = *std::ranges::find(all_rules(), Rule::Scope::shoe, &Rule::scope);
        return {kit::field_of(set_up_->preset_setting()),
                kit::field_of(set_up_->rule_setting(penetration)),
                kit::field_of(
                    control::switch_setting({"Play", "Hi-Lo adds the Illustrious 18 to the chart."},
                                            simulation_.uses_indices, "The chart", "Hi-Lo")),
                ramp_field(ramp_),
                bankroll,
                kit::field_of(rounds_setting(simulation_)),
                kit::button_field("Run", "Find what this wins, how it swings and its risk of ruin.",
                                  [this] { return run(); })};
    }

    kit::Transition run() {
        const Result<BetRamp> ramp = parse_ramp(ramp_);
        const Result<double> bankroll = parse_bankroll(bankroll_.text());
        if (!ramp || !bankroll) {
            return kit::Transition::refuse(ramp ? bankroll.error() : ramp.error());
        }
        simulation_.rules = set_up_->rules();
        simulation_.ramp = *ramp;
        simulation_.seed = services_.seeds.next();
        return kit::Transition::push(simulation_screen(services_.worker, simulation_, *bankroll));
    }

    kit::Services services_;
    std::shared_ptr<TableSetUp> set_up_;
    Simulation simulation_{.uses_indices = true};
    std::string ramp_ = to_string(usual_ramp());
    kit::AmountEntry bankroll_{Money::dollars(10'000)};
};

}  // namespace

kit::ScreenPtr simulator_screen(const kit::Services& services, std::shared_ptr<TableSetUp> set_up) {
    return std::make_unique<SimulatorScreen>(services, std::move(set_up));
}

}  // namespace arcade::blackjack
