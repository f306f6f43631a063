#include "ui/blackjack/control/plan_settings.hpp"

#include <algorithm>
#include <vector>

#include "engine/blackjack/count.hpp"
#include "engine/blackjack/simulator/fast_shoe.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::string_view plan_preference = "blackjack-plan";

/// Lets the arrows go to the next of the stops, which rise, from any value.
template <class Value>
control::Setting stepped(control::Setting setting, Value& value, std::vector<Value> stops) {
    setting.step = [&value, stops = std::move(stops)](int step) {
        const auto above = std::ranges::upper_bound(stops, value);
        const auto not_below = std::ranges::lower_bound(stops, value);
        if (step > 0 && above != stops.end()) {
            value = *above;
        } else if (step < 0 && not_below != stops.begin()) {
            value = *(not_below - 1);
        }
    };
    return setting;
}

template <class Value, class Parser>
control::Setting parsed_by(Parser parse, Value& value, control::Setting setting) {
    setting.typed = setting.typed.empty() ? setting.shown : setting.typed;
    setting.set = [&value, parse](std::string_view typed) -> Status {
        const auto parsed = parse(typed);
        if (!parsed) {
            return parsed.error();
        }
        value = *parsed;
        return {};
    };
    return setting;
}

/// A parser that also takes one word for no value.
template <class Value>
auto or_word(Result<Value> (*parse)(std::string_view), std::string_view word) {
    return [=](std::string_view typed) -> Result<std::optional<Value>> {
        if (lower_case(trim(typed)) == word) {
            return std::optional<Value>();
        }
        return parse(typed).map([](Value value) { return std::optional(std::move(value)); });
    };
}

control::Setting bankroll_setting(Money& bankroll) {
    std::vector<Money> stops;
    for (int power = 10; power <= 100'000; power *= 10) {
        for (const int digits : {10, 15, 20, 25, 30, 40, 50, 60, 80}) {
            stops.push_back(Money::dollars(digits * power));
        }
    }
    return stepped(parsed_by(parse_bankroll, bankroll,
                             {.label = "Bankroll",
                              .help = "All that you can afford to lose.",
                              .option = "--bankroll",
                              .shown = to_string(bankroll),
                              .range = "an amount"}),
                   bankroll, stops);
}

control::Setting sit_out_setting(std::optional<int>& count) {
    const std::string word = count ? signed_count(*count) : "never";
    return stepped(parsed_by(or_word(parse_ramp_count, "never"), count,
                             {.label = "Sit out below",
                              .help = "Rounds at a lower count are watched, and not played.",
                              .option = "--sit-out-below",
                              .shown = capitalised(word),
                              .typed = word,
                              .range = "a count or never"}),
                   count, {std::nullopt, -4, -3, -2, -1, 0, 1, 2, 3, 4});
}

control::Setting own_bets_setting(std::optional<BetRamp>& bets) {
    control::Setting setting = parsed_by(
        or_word(parse_ramp, "best"), bets,
        {.label = "Bets",
         .help = "Your own bets in place of the best, as 10,10,20,40 or as 0:0,1:25,3:100.",
         .option = "--bets",
         .shown = bets ? to_string(*bets) : "The best",
         .typed = bets ? to_string(*bets) : "best",
         .range = "a list or best"});
    setting.step = [&bets](int) { bets = bets ? std::nullopt : std::optional(usual_ramp()); };
    return setting;
}

}  // namespace

control::Settings settings_of(PlanTerms& terms) {
    using control::number_setting;
    return {
        bankroll_setting(terms.bankroll),
        stepped(parsed_by(parse_spread, terms.spread,
                          {.label = "Spread",
                           .help = "How many times your least bet the greatest may be.",
                           .option = "--spread",
                           .shown = "1 to " + std::to_string(terms.spread),
                           .typed = std::to_string(terms.spread),
                           .range = "a number"}),
                terms.spread, {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40}),
        stepped(parsed_by(parse_risk, terms.risk,
                          {.label = "Risk",
                           .help = "The greatest chance that you accept of losing the bankroll.",
                           .option = "--risk",
                           .shown = risk_as_typed(terms.risk),
                           .range = "a percentage"}),
                terms.risk, {0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3, 0.5}),
        sit_out_setting(terms.sit_out_below),
        number_setting({.label = "Players",
                        .help = "The players at the table, you among them.",
                        .option = "--players"},
                       terms.players, 1, most_players),
        stepped(
            number_setting({.label = "Rounds an hour",
                            .help = "The rounds dealt in an hour, which fewer players speed up.",
                            .option = "--rounds-per-hour"},
                           terms.rounds_an_hour, 1, 1'000),
            terms.rounds_an_hour, {40, 50, 60, 70, 80, 100, 120, 150, 200, 250}),
        stepped(number_setting({.label = "Hours in a trip",
                                .help = "The hours of play that the trip's risk and the picture "
                                        "cover.",
                                .option = "--hours"},
                               terms.trip_hours, 1, 100'000),
                terms.trip_hours, {1, 2, 4, 8, 12, 20, 40, 100, 200, 500, 1'000, 2'000}),
        own_bets_setting(terms.own_bets)};
}

PlanTerms recall_terms(Preferences& preferences) {
    const Fields kept = preferences.recall(plan_preference);
    PlanTerms terms;
    for (const control::Setting& setting : settings_of(terms)) {
        static_cast<void>(setting.set(lookup(kept, setting.option.substr(2))));
    }
    return terms;
}

void remember_terms(Preferences& preferences, PlanTerms terms) {
    Fields fields;
    for (const control::Setting& setting : settings_of(terms)) {
        fields.emplace(setting.option.substr(2), setting.typed);
    }
    preferences.remember(plan_preference, fields);
}

}  // namespace arcade::blackjack
