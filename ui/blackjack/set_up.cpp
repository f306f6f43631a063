#include <cmath>

#include <fmt/core.h>

#include "engine/blackjack/coach/round.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/study/chart_screen.hpp"
#include "ui/blackjack/study/drill_screen.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/worker.hpp"

namespace arcade::blackjack {
namespace {

class SetUpScreen final : public kit::Form {
public:
    SetUpScreen(kit::Services services, const std::optional<Rules>& rules) : services_(services) {
        Fields last = services.preferences.recall(game_kind);
        casino_ = rules || lookup(last, "table") == name_of(Table::casino);
        last["table"] = name_of(Table::casino);
        if (const Result<CasinoOptions> options = CasinoGame::decode_options(last)) {
            pool_.set(options->pool);
            rules_ = options->rules;
        }
        rules_ = rules.value_or(rules_);
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {title, "new game"};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return casino_ ? "blackjack-casino" : "blackjack-house";
    }

    kit::Transition update(kit::Millis now) override {
        if (casino_ && priced_ != rules_) {
            priced_ = rules_;
            expectation_.reset();
            pricing_ = {services_.worker, [rules = rules_](const std::stop_token& stop) {
                            return round_expectation(rules, Composition::of_decks(rules.decks),
                                                     stop);
                        }};
        }
        expectation_ = pricing_.take().value_or(expectation_);
        return Form::update(now);
    }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows{kit::switch_field(
            "Table", casino_, "House", "Casino",
            casino_ ? "Bets, doubles and splits from a shoe, with a coach who knows the odds."
                    : "No bets: one deck, a tally, and a second chance to draw.")};
        if (casino_) {
            add_casino_fields(rows);
        }
        rows.push_back(kit::button_field(
            "Start",
            casino_ ? "At the table, Tab shows what each choice is worth."
                    : "Get closer to 21 than the dealer. For bets and splits, change the table.",
            [this] { return start(); }));
        if (casino_) {
            rows.push_back(kit::button_field(
                "Strategy chart", "The best play for every hand, worked out for these rules.",
                [this] { return kit::Transition::push(chart_screen(services_.worker, rules_)); }));
            rows.push_back(kit::button_field(
                "Drill", "Practise the hands that you get wrong.",
                [this] { return kit::Transition::push(drill_screen(services_, rules_)); }));
        }
        return rows;
    }

    void add_casino_fields(std::vector<kit::Field>& rows) {
        rows.push_back(
            kit::pool_field("Buy-in", pool_, "The play money that you bring to the table."));
        for (const Rule& rule : rule_table()) {
            const std::string word = rule.type.get(rules_).word;
            rows.push_back({std::string(rule.label), capitalised(word),
                            fmt::format("{}.", rule.help),
                            [this, &type = rule.type, word](int step) {
                                static_cast<void>(
                                    type.set(rules_, kit::cycle_through(type.steps, word, step)));
                            }});
        }
    }

    [[nodiscard]] std::string footnote() const override {
        if (!casino_) {
            return {};
        }
        if (!expectation_) {
            return "House edge …";
        }
        return fmt::format("{} edge {:.2f}% with best play", *expectation_ > 0 ? "Your" : "House",
                           100 * std::abs(*expectation_));
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_picture(canvas, area);
    }

    kit::Transition start() {
        const Result<Money> pool = parse_pool(pool_.text());
        if (casino_ && !pool) {
            return kit::Transition::refuse(pool.error());
        }
        const CasinoOptions options{pool ? *pool : default_pool, rules_};
        // The casino's rules are remembered even after a game at the house table.
        Fields chosen = CasinoGame::encode(options);
        chosen["table"] = name_of(casino_ ? Table::casino : Table::house);
        services_.preferences.remember(game_kind, chosen);
        return kit::Transition::replace(casino_ ? new_game(options, services_)
                                                : new_game(HouseOptions{}, services_));
    }

    kit::Services services_;
    bool casino_ = false;
    kit::AmountEntry pool_{default_pool};
    Rules rules_;
    /// The rules that the expectation is of, or is being worked out for.
    std::optional<Rules> priced_;
    std::optional<double> expectation_;
    kit::Job<std::optional<double>> pricing_;
};

}  // namespace

kit::ScreenPtr set_up_screen(kit::Services services, const std::optional<Rules>& rules) {
    return std::make_unique<SetUpScreen>(services, rules);
}

}  // namespace arcade::blackjack
