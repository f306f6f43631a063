#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/screens.hpp"

namespace arcade::blackjack {
namespace {

/// The house edge of some rules, worked out in the background whenever they change.
class EdgeNote {
public:
    void update(control::Worker& worker, const Rules& rules) {
        if (priced_ != rules) {
            priced_ = rules;
            expectation_.reset();
            job_ = {worker, [rules](const std::stop_token& stop) {
                        return round_expectation(rules, Composition::of_decks(rules.decks), stop);
                    }};
        }
        expectation_ = job_.take().value_or(expectation_);
    }

    [[nodiscard]] std::string text() const {
        return expectation_ ? edge_in_words(*expectation_) : "House edge …";
    }

private:
    std::optional<Rules> priced_;
    std::optional<double> expectation_;
    control::Job<std::optional<double>> job_;
};

class AllRulesScreen final : public BlackjackForm {
public:
    AllRulesScreen(control::Worker& worker, std::shared_ptr<TableSetUp> set_up)
        : BlackjackForm({title, "the casino's rules"}, "blackjack-casino"),
          worker_(worker),
          set_up_(std::move(set_up)) {}

    kit::Transition update(kit::Millis now) override {
        edge_.update(worker_, set_up_->rules());
        return Form::update(now);
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::field_of(set_up_->preset_setting())};
        for (const Rule& rule : all_rules()) {
            rows.push_back(kit::field_of(set_up_->rule_setting(rule)));
        }
        rows.push_back(
            kit::button_field("Done", "Go back, with these rules.", kit::Transition::pop));
        return rows;
    }

    [[nodiscard]] std::string footnote() const override { return edge_.text(); }

    control::Worker& worker_;
    std::shared_ptr<TableSetUp> set_up_;
    EdgeNote edge_;
};

class SetUpScreen final : public BlackjackForm {
public:
    SetUpScreen(const kit::Services& services, const std::optional<Rules>& rules)
        : BlackjackForm({title, "new game"}, "blackjack-house"),
          services_(services),
          set_up_(std::make_shared<TableSetUp>(services.preferences, rules)) {}

    [[nodiscard]] std::string_view help_page() const override {
        return set_up_->is_casino() ? "blackjack-casino" : BlackjackForm::help_page();
    }

    kit::Transition update(kit::Millis now) override {
        if (set_up_->is_casino()) {
            edge_.update(services_.worker, set_up_->rules());
        }
        return Form::update(now);
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::field_of(set_up_->table_setting())};
        if (set_up_->is_casino()) {
            rows.push_back(
                kit::pool_field("Buy-in", pool_, "The play money that you bring to the table."));
            add_main_rules(rows, *set_up_);
        }
        rows.push_back(kit::button_field(
            "Start",
            set_up_->is_casino()
                ? "At the table, Tab shows what each choice is worth."
                : "Get closer to 21 than the dealer. For bets and splits, change the table.",
            [this] { return start(); }));
        if (set_up_->is_casino()) {
            add_casino_buttons(rows);
        }
        return rows;
    }

    void add_casino_buttons(std::vector<kit::Field>& rows) {
        const auto add = [&](std::string label, std::string explanation, auto screen) {
            rows.push_back(kit::button_field(std::move(label), std::move(explanation),
                                             [screen] { return kit::Transition::push(screen()); }));
        };
        rows.push_back(all_rules_button(services_, set_up_));
        add("Coaching", "What you are learning, when the coach speaks, and counting practice.",
            [&kept = services_.preferences] {
                return coaching_screen(
                    CoachSettings::recall(kept),
                    [&kept](const CoachSettings& settings) { settings.remember(kept); });
            });
        add("Strategy chart", "The best play for every hand, worked out for these rules.",
            [this] { return chart_screen(services_.worker, set_up_->rules()); });
        add("Drills", "Practise the chart, the count and the index plays.",
            [this] { return drills_screen(services_, set_up_->rules()); });
        add("Betting plan", "The best bets for these rules and your bankroll, and their risk.",
            [this] { return plan_screen(services_, set_up_); });
    }

    [[nodiscard]] std::string footnote() const override {
        return set_up_->is_casino() ? edge_.text() : "";
    }

    kit::Transition start() {
        if (!set_up_->is_casino()) {
            return kit::Transition::replace(new_game(HouseOptions{}, services_));
        }
        const Result<CasinoOptions> options = set_up_->buy_in(pool_.text());
        return options ? kit::Transition::replace(new_game(*options, services_))
                       : kit::Transition::refuse(options.error());
    }

    kit::Services services_;
    std::shared_ptr<TableSetUp> set_up_;
    kit::AmountEntry pool_{set_up_->pool()};
    EdgeNote edge_;
};

}  // namespace

kit::ScreenPtr rules_screen(const kit::Services& services, std::shared_ptr<TableSetUp> set_up) {
    return std::make_unique<AllRulesScreen>(services.worker, std::move(set_up));
}

kit::ScreenPtr set_up_screen(const kit::Services& services, const std::optional<Rules>& rules) {
    return std::make_unique<SetUpScreen>(services, rules);
}

}  // namespace arcade::blackjack
