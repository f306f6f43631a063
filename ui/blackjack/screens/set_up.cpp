#include <fmt/format.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/blackjack/review/comments.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/screens/forms.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/blackjack/screens/side_panel.hpp"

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

    [[nodiscard]] std::string figure() const {
        return expectation_ ? fmt::format("{:.2f}%", -100 * *expectation_) : "…";
    }

private:
    std::optional<Rules> priced_;
    std::optional<double> expectation_;
    control::Job<std::optional<double>> job_;
};

/// A form with the casino's rules in it. It shows their house edge and, while the row of presets is
/// selected, that of each.
class RulesForm : public BlackjackForm {
public:
    RulesForm(kit::Header header, std::string_view help_page, control::Worker& worker,
              std::shared_ptr<TableSetUp> set_up)
        : BlackjackForm(std::move(header), help_page),
          worker_(worker),
          set_up_(std::move(set_up)) {}

    kit::Transition update(kit::Millis now) override {
        if (shows_rules()) {
            edge_.update(worker_, set_up_->rules());
        }
        for (std::size_t index = 0; lists_presets() && index < presets_.size(); ++index) {
            edges_[index].update(worker_, presets_[index].rules);
        }
        return Form::update(now);
    }

protected:
    [[nodiscard]] virtual bool shows_rules() const { return true; }
    [[nodiscard]] virtual int preset_row() const = 0;
    [[nodiscard]] const std::shared_ptr<TableSetUp>& set_up() const { return set_up_; }

private:
    [[nodiscard]] bool lists_presets() const {
        return shows_rules() && selected_row() == preset_row();
    }
    [[nodiscard]] std::string footnote() const override {
        return shows_rules() ? edge_.text() : "";
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        if (!lists_presets()) {
            BlackjackForm::draw_preview(canvas, area, now);
            return;
        }
        const int count = static_cast<int>(presets_.size());
        const kit::Rect list = area.centred({30, 2 * count + 2});
        const bool has_heading = list.height == 2 * count + 2;
        if (has_heading) {
            draw_entry(canvas, list.row(0), "Table", "House edge", "title");
        }
        for (int index = 0; index < count; ++index) {
            const auto& [name, label, rules] = presets_[index];
            const kit::Rect row = list.row(2 * index + (has_heading ? 2 : 0));
            const bool chosen = label == set_up_->preset_setting().shown;
            draw_entry(canvas, row, label, edges_[index].figure(), chosen ? "accent" : "text");
            canvas.line(row.row(1), "  " + shorthand(rules), "dim");
        }
    }

    control::Worker& worker_;
    std::shared_ptr<TableSetUp> set_up_;
    EdgeNote edge_;
    std::vector<Preset> presets_ = presets_for({});
    std::vector<EdgeNote> edges_{presets_.size()};
};

class AllRulesScreen final : public RulesForm {
public:
    AllRulesScreen(control::Worker& worker, std::shared_ptr<TableSetUp> set_up)
        : RulesForm({title, "the casino's rules"}, "blackjack-casino", worker, std::move(set_up)) {}

private:
    [[nodiscard]] int preset_row() const override { return 1; }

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
        : RulesForm({title, "new game"}, "blackjack-house", services.worker,
                    std::make_shared<TableSetUp>(services.preferences, rules)),
          services_(services) {}

    [[nodiscard]] std::string_view help_page() const override {
        return set_up()->is_casino() ? "blackjack-casino" : BlackjackForm::help_page();
    }

private:
    [[nodiscard]] bool shows_rules() const override { return set_up()->is_casino(); }
    [[nodiscard]] int preset_row() const override { return 3; }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::field_of(set_up()->table_setting())};
        if (set_up()->is_casino()) {
            rows.push_back(
                kit::pool_field("Buy-in", pool_, "The play money that you bring to the table."));
            add_main_rules(rows, *set_up());
        }
        rows.push_back(kit::button_field(
            "Start",
            set_up()->is_casino()
                ? "At the table, Tab shows what each choice is worth."
                : "Get closer to 21 than the dealer. For bets and splits, change the table.",
            [this] { return start(); }));
        if (set_up()->is_casino()) {
            add_casino_buttons(rows);
        }
        return rows;
    }

    void add_casino_buttons(std::vector<kit::Field>& rows) {
        const auto add = [&](std::string label, std::string explanation, auto screen) {
            rows.push_back(kit::button_field(std::move(label), std::move(explanation),
                                             [screen] { return kit::Transition::push(screen()); }));
        };
        rows.push_back(all_rules_button(services_, set_up()));
        add("Coaching", "What you are learning, when the coach speaks, and counting practice.",
            [this] { return coaching_screen(services_.preferences); });
        add("Strategy chart", "The best play for every hand, worked out for these rules.",
            [this] { return chart_screen(services_, set_up()->rules()); });
        add("Drills", "Practise the chart, the count and the index plays.",
            [this] { return drills_screen(services_, set_up()->rules()); });
        add("Betting plan", "The best bets for these rules and your bankroll, and their risk.",
            [this] { return plan_screen(services_, set_up()); });
    }

    kit::Transition start() {
        if (!set_up()->is_casino()) {
            return kit::Transition::replace(new_game(HouseOptions{}, services_));
        }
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
