#include "app/commands/blackjack_options.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "engine/blackjack/card_notation.hpp"

namespace arcade::app {
namespace {

using blackjack::Rule;

/// A flag comes with its opposite, so that any preset can be overridden.
std::vector<Option> options_for(const Rule& rule) {
    const std::string usual = rule.type.get({}).word;
    if (!rule.option.empty()) {
        return {{std::string(rule.option), rule.type.placeholder,
                 fmt::format("{}; {} by default", rule.help, usual)}};
    }
    const auto marked = [&](std::string_view word) { return usual == word ? "; the default" : ""; };
    return {{fmt::format("--{}", rule.key), "", fmt::format("{}{}", rule.help, marked("yes"))},
            {fmt::format("--no-{}", rule.key), "",
             fmt::format("The opposite of --{}{}", rule.key, marked("no"))}};
}

std::optional<std::string> given_value(const Arguments& arguments, const Rule& rule) {
    if (!rule.option.empty()) {
        return arguments.text(rule.option);
    }
    const std::vector<Option> flags = options_for(rule);
    arguments.forbid(flags[0].name, {flags[1].name});
    if (arguments.has(flags[0].name)) {
        return "yes";
    }
    return arguments.has(flags[1].name) ? std::optional("no") : std::nullopt;
}

}  // namespace

std::vector<Option> with_rules_options(std::vector<Option> options, Rule::Scope scope) {
    options.push_back({"--preset", choices_of(blackjack::presets(), &blackjack::Preset::name),
                       "The rules of a well-known table, which other options override"});
    for (const Rule& rule : blackjack::all_rules()) {
        if (rule.scope <= scope) {
            std::ranges::move(options_for(rule), std::back_inserter(options));
        }
    }
    return options;
}

blackjack::Rules rules_from(const Arguments& arguments) {
    const std::optional<std::string> preset = arguments.text("--preset");
    blackjack::Rules rules =
        preset ? require(blackjack::preset_rules(*preset), "--preset") : blackjack::Rules{};
    for (const Rule& rule : blackjack::all_rules()) {
        const std::optional<std::string> text = given_value(arguments, rule);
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
