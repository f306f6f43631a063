#include "ui/blackjack/screens/rules_form.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

class AllRulesScreen final : public RulesForm {
public:
    AllRulesScreen(control::Worker& worker, std::shared_ptr<TableSetUp> set_up)
        : RulesForm({title, "the casino's rules"}, "blackjack-casino", worker, std::move(set_up)) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{typed_field(set_up()->notation_setting(), set_up()->draft()),
                                     kit::field_of(set_up()->preset_setting())};
        for (const Rule& rule : all_rules()) {
            rows.push_back(kit::field_of(set_up()->rule_setting(rule)));
        }
        rows.push_back(kit::button_field("Done", "Go back, with these rules.", [this] {
            const Status& typed = set_up()->draft().status();
            return typed ? kit::Transition::pop() : kit::Transition::refuse(typed.error());
        }));
        return rows;
    }
};

class SetUpScreen final : public RulesForm {
public:
    SetUpScreen(const kit::Services& services, const std::optional<Rules>& rules)
        : RulesForm({title, "the casino table"}, "blackjack-casino", services.worker,
                    std::make_shared<TableSetUp>(services.preferences, rules)),
          services_(services) {}

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{
            kit::pool_field("Buy-in", pool_, "The play money that you bring to the table.")};
        add_main_rules(rows, *set_up());
        rows.push_back(kit::button_field(
            "Start",
            "Rules are kept as you change them, for the chart, the drills and the plan too.",
            [this] { return start(); }));
        rows.push_back(all_rules_button(services_, set_up()));
        return rows;
    }

    kit::Transition start() {
        const Result<CasinoOptions> options = set_up()->buy_in(pool_.text());
        return options ? kit::Transition::replace(new_game(*options, services_))
                       : kit::Transition::refuse(options.error());
    }

    kit::Services services_;
    kit::AmountEntry pool_{set_up()->pool()};
};

}  // namespace

kit::ScreenPtr rules_screen(const kit::Services& services, std::shared_ptr<TableSetUp> set_up) {
    return std::make_unique<AllRulesScreen>(services.worker, std::move(set_up));
}

kit::ScreenPtr set_up_screen(const kit::Services& services, const std::optional<Rules>& rules) {
    return std::make_unique<SetUpScreen>(services, rules);
}

}  // namespace arcade::blackjack
