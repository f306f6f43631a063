#include "app/commands/blackjack_options.hpp"

#include <fmt/format.h>

namespace arcade::app {

std::vector<Option> with_rules_options(std::vector<Option> options) {
    for (const blackjack::Rule& rule : blackjack::rule_table()) {
        const std::string usual = rule.type.get({}).word;
        std::string help = fmt::format("{}; {} by default", rule.help, usual);
        if (rule.type.placeholder.empty()) {
            help = fmt::format("{}{}", rule.help, usual == "yes" ? ", unless this is given" : "");
        }
        options.push_back({std::string(rule.option), rule.type.placeholder, help});
    }
    return options;
}

std::optional<std::string> given_rules_option(const Arguments& arguments) {
    for (const Option& option : with_rules_options({})) {
        if (arguments.has(option.name)) {
            return option.name;
        }
    }
    return std::nullopt;
}

blackjack::Rules rules_from(const Arguments& arguments) {
    blackjack::Rules rules;
    for (const blackjack::Rule& rule : blackjack::rule_table()) {
        std::optional<std::string> text = arguments.text(rule.option);
        if (text && rule.type.placeholder.empty()) {
            text = rule.type.get({}).word == "no" ? "yes" : "no";
        }
        if (const Status set = text ? rule.type.set(rules, *text) : Status{}; !set) {
            throw UsageError(fmt::format("{} {}", rule.option, set.error().message));
        }
    }
    return rules;
}

std::vector<blackjack::Rank> ranks_from(const Arguments& arguments, std::string_view option) {
    return require(blackjack::parse_ranks(arguments.text(option).value_or("")), option);
}

blackjack::Composition shoe_after(const blackjack::Rules& rules,
                                  std::span<const blackjack::Rank> seen) {
    const Result<blackjack::Composition> shoe = blackjack::shoe_without(rules.decks, seen);
    if (!shoe) {
        throw UsageError(shoe.error().message + " Check the cards and --decks.");
    }
    return *shoe;
}

}  // namespace arcade::app
