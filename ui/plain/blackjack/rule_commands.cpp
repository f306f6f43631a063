#include "ui/plain/blackjack/rule_commands.hpp"

#include <fmt/format.h>

#include "engine/blackjack/all_rules.hpp"
#include "engine/blackjack/coach/round.hpp"
#include "engine/core/either.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/figures/edge_words.hpp"
#include "ui/plain/blackjack/reference.hpp"

namespace arcade::plain {
namespace {

/// In words, since a screen reader skips the bars of "stand|hit" or names each one.
std::string values_of(const blackjack::Rule& rule) {
    const std::string& placeholder = rule.type.placeholder;
    if (placeholder.empty()) {
        return "yes or no";
    }
    if (placeholder.find('|') != std::string::npos) {
        return either(rule.type.steps);
    }
    return placeholder == "AMOUNT" ? "an amount" : "a number";
}

std::string help_on(const blackjack::Rule& rule) {
    return fmt::format("with {}, {}{}{}", values_of(rule), rule.option.empty() ? "whether " : "",
                       lower_case(rule.help.substr(0, 1)), rule.help.substr(1));
}

}  // namespace

Commands rule_commands(Console& console, blackjack::Rules& rules) {
    const auto report = [&console, &rules](const Status& changed) {
        console.say(changed ? capitalised(describe(rules)) + "." : changed.error().message);
    };
    Commands commands{
        {"rules", "list the table's rules", [&](auto) { show_rules(console, rules); }},
        {"edge", "the house edge under these rules",
         [&] {
             console.say(
                 blackjack::edge_in_words(
                     round_expectation(rules, blackjack::Composition::of_decks(rules.decks), {})
                         .value()) +
                 ".");
         }},
        {"preset", "with a name, such as strip, a well-known table's rules",
         [&rules, report](std::string_view name) {
             const Result<blackjack::Rules> preset = blackjack::preset_rules(name);
             rules = preset ? *preset : rules;
             report(preset ? Status{} : preset.error());
         }}};
    for (const blackjack::Rule& rule : blackjack::all_rules()) {
        const std::string word(rule.option.empty() ? rule.key : rule.option.substr(2));
        commands.push_back(
            {word, help_on(rule), [&rules, &rule, word, report](std::string_view value) {
                 const Status set = rule.type.set(rules, lower_case(value));
                 report(set ? set : Error{capitalised(word) + " " + set.error().message});
             }});
    }
    return commands;
}

}  // namespace arcade::plain
