#include <cmath>
#include <span>

#include <fmt/format.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/last_set_up.hpp"
#include "ui/blackjack/figures/edge_words.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/study/chart_screen.hpp"
#include "ui/blackjack/study/drills.hpp"
#include "ui/blackjack/study/simulator_screen.hpp"
#include "ui/blackjack/table/forms.hpp"
#include "ui/blackjack/table_coach.hpp"
#include "ui/control/worker.hpp"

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

/// It changes the rules of the set-up screen below it.
class AllRulesScreen final : public TableForm {
public:
    AllRulesScreen(control::Worker& worker, Rules& rules)
        : TableForm({title, "the casino's rules"}, "blackjack-casino"),
          worker_(worker),
          rules_(rules) {}

    kit::Transition update(kit::Millis now) override {
        edge_.update(worker_, rules_);
        return Form::update(now);
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows;
        for (const Rule& rule : all_rules()) {
            rows.push_back(rule_field(rule, rules_));
        }
        rows.push_back(
            kit::button_field("Done", "Go back, with these rules.", kit::Transition::pop));
        return rows;
    }

    [[nodiscard]] std::string footnote() const override { return edge_.text(); }

    control::Worker& worker_;
    Rules& rules_;
    EdgeNote edge_;
};

class SetUpScreen final : public TableForm {
public:
    SetUpScreen(kit::Services services, const std::optional<Rules>& rules)
        : TableForm({title, "new game"}, "blackjack-house"), services_(std::move(services)) {
        const SetUp last = last_set_up(services_.preferences);
        casino_ = rules || last.table == Table::casino;
        rules_ = rules.value_or(last.casino.rules);
        pool_.set(last.casino.pool);
    }

    [[nodiscard]] std::string_view help_page() const override {
        return casino_ ? "blackjack-casino" : TableForm::help_page();
    }

    kit::Transition update(kit::Millis now) override {
        if (casino_) {
            edge_.update(services_.worker, rules_);
        }
        return Form::update(now);
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::switch_field(
            "Table", casino_, "House", "Casino",
            casino_ ? "Bets, doubles and splits from a shoe, with a coach who knows the odds."
                    : "No bets: one deck, a tally, and a second chance to draw.")};
        if (casino_) {
            rows.push_back(
                kit::pool_field("Buy-in", pool_, "The play money that you bring to the table."));
            rows.push_back(preset_field(rules_));
            for (const Rule& rule : std::span(all_rules()).first(common_rules)) {
                rows.push_back(rule_field(rule, rules_));
            }
        }
        rows.push_back(kit::button_field(
            "Start",
            casino_ ? "At the table, Tab shows what each choice is worth."
                    : "Get closer to 21 than the dealer. For bets and splits, change the table.",
            [this] { return start(); }));
        if (casino_) {
            add_casino_buttons(rows);
        }
        return rows;
    }

    void add_casino_buttons(std::vector<kit::Field>& rows) {
        const auto add = [&](std::string label, std::string explanation, auto screen) {
            rows.push_back(kit::button_field(std::move(label), std::move(explanation),
                                             [screen] { return kit::Transition::push(screen()); }));
        };
        rows.push_back(all_rules_button(services_.worker, rules_));
        add("Coaching", "What you are learning, when the coach speaks, and counting practice.",
            [&kept = services_.preferences] {
                return coach_settings_screen(
                    CoachSettings::recall(kept),
                    [&kept](const CoachSettings& settings) { settings.remember(kept); });
            });
        add("Strategy chart", "The best play for every hand, worked out for these rules.",
            [this] { return chart_screen(services_.worker, rules_); });
        add("Drills", "Practise the chart, the count and the index plays.",
            [this] { return drills_screen(services_, rules_); });
        add("Simulator",
            "What a bet spread wins under these rules, and the bankroll that it needs.",
            [this] { return simulator_screen(services_, rules_); });
    }

    [[nodiscard]] std::string footnote() const override { return casino_ ? edge_.text() : ""; }

    kit::Transition start() {
        const Result<Money> pool = parse_pool(pool_.text());
        if (const Status fits = pool ? check_buy_in(rules_, *pool) : pool.error();
            casino_ && !fits) {
            return kit::Transition::refuse(fits.error());
        }
        const CasinoOptions options{pool ? *pool : default_pool, rules_};
        remember_set_up(services_.preferences, {casino_ ? Table::casino : Table::house, options});
        return kit::Transition::replace(casino_ ? new_game(options, services_)
                                                : new_game(HouseOptions{}, services_));
    }

    kit::Services services_;
    bool casino_ = false;
    kit::AmountEntry pool_{default_pool};
    Rules rules_;
    EdgeNote edge_;
};

}  // namespace

kit::Field all_rules_button(control::Worker& worker, Rules& rules) {
    return kit::button_field(
        "All rules", "Doubling, splitting, surrender, the hole card, the cut card and limits.",
        [&] { return kit::Transition::push(std::make_unique<AllRulesScreen>(worker, rules)); });
}

kit::ScreenPtr set_up_screen(kit::Services services, const std::optional<Rules>& rules) {
    return std::make_unique<SetUpScreen>(std::move(services), rules);
}

}  // namespace arcade::blackjack
